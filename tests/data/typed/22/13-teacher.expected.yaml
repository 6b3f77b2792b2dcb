army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - units: [imperial-pikemen + large, 2 x imperial-musketeers]
  - units: [2 x cuirassiers]
  - units: [2 x croats, dragoons]
