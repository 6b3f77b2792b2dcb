army: tyw-imperial
battalias:
  - units: [imperial-pikemen, 2 x imperial-musketeers]
  - units: [2 x hussars, dragoons]
  - units: [2 x heavy-gun]
