army: notes-swedish
points: 500
general: {name: Gustav Horn}
battalias:
  - units: [2 x regiment + more-shot, light-field-gun]
  - units: [4 x mixed-company, forlorn-hope]
  - units: [2 x cuirassiers, dragoons + muskets]
