army: notes-imperial
points: 600
general: {"name": "Gallas"}
battalias:
  - units: ["regiment", "regiment + more-pikes", "arquebus-regiment + small", "forlorn-hope"]
    commander: {"name": "Colloredo"}
  - units: ["2 x cuirassiers", "dragoons + muskets", "croats"]
    commander: {"name": "Piccolomini"}
