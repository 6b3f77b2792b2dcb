army: notes-swedish
points: 450
general: {"name": "Gustav Horn"}
battalias:
  - units: ["2 x regiment", "forlorn-hope"]
  - units: ["cuirassiers + large", "mounted-arquebusiers"]
