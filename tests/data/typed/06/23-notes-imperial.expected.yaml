army: notes-imperial
points: 600
general: {name: "Count Bucquoy"}
battalias:
  - commander: {name: "Guillermo Verdugo"}
    units:
      - regiment + more-pikes
      - regiment
      - arquebus-regiment + small
      - forlorn-hope
  - commander: {name: "Henri Dampierre"}
    units:
      - cuirassiers + large
      - cuirassiers
      - mounted-arquebusiers
      - dragoons + muskets
