army: notes-imperial
general: {"name": "Wallenstein"}
battalias:
  - units: ["2 x regiment", "regiment + more-pikes", "forlorn-hope"]
  - units: ["2 x cuirassiers", "croats"]
