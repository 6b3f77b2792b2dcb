army: tyw-imperial
points: 650
general: {"persona": "wallenstein"}
battalias:
  - {"units": ["2 x imperial-pikemen", "3 x imperial-musketeers"]}
  - {"units": ["2 x harquebusiers", "hussars"]}
  - {"units": ["2 x medium-gun"]}
