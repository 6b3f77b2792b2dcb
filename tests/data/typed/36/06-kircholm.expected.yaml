# unread: 11
army: polish
general: {"name": "Chodkiewicz"}
battalias:
  - units: ["3 x winged-hussars", "cossacks"]
  - units: ["german-pikemen", "2 x german-musketeers"]
