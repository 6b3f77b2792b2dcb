army: notes-swedish
points: 600
general: {name: "Johan Baner"}
battalias:
  - units:
      - 2 x regiment + more-shot
      - forlorn-hope
  - units:
      - regiment
      - musketeers
  - units:
      - 2 x cuirassiers
      - dragoons + muskets
