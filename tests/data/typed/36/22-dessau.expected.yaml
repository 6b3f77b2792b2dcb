army: notes-imperial
general: {"name": "Aldringen"}
battalias:
  - units: ["2 x arquebus-regiment", "forlorn-hope"]
  - units: ["cuirassiers + large", "dragoons + muskets"]
