army: notes-swedish
points: 500
general: {"name": "Johan Banér"}
battalias:
  - units: ["2 x regiment + more-shot", "forlorn-hope"]
    commander: {"name": "Winckel"}
  - units: ["cuirassiers + large", "2 x mounted-arquebusiers", "dragoons + muskets"]
    commander: {"name": "Åke Tott"}
