army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - units: [2 x imperial-pikemen, 4 x imperial-musketeers, medium-gun]
  - units: [2 x cuirassiers, 2 x harquebusiers]
