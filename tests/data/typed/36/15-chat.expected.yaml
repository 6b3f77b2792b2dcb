army: tyw-imperial
general: {"name": "Piccolomini"}
battalias:
  - units: ["imperial-pikemen", "2 x imperial-musketeers"]
  - units: ["2 x hussars", "cuirassiers + lifeguard"]
