army: notes-swedish
points: 500
battalias:
  - units: ["2 x regiment + more-shot", "musketeers"]
  - units: ["2 x cuirassiers", "dragoons + muskets"]
