# unread: 8
army: notes-swedish
points: 450
battalias:
  - commander: {name: "Horn"}
    units:
      - 2 x regiment
      - forlorn-hope
  - commander: {name: "Tott"}
    units:
      - cuirassiers + large
      - mounted-arquebusiers
      - dragoons + muskets
