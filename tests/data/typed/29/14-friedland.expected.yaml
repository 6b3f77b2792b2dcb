army: tyw-imperial
points: 650
general: {"persona": "wallenstein"}
battalias:
  - commander: {"name": "Heinrich Holk"}
    units: [cuirassiers + lifeguard, 2 x harquebusiers]
  - commander: {"name": "Colloredo"}
    units: [2 x imperial-pikemen, 3 x imperial-musketeers, heavy-gun]
