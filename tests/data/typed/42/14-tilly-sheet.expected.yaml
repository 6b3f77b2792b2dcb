army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, medium-gun]
  - units: [2 x cuirassiers, harquebusiers]
  - units: [2 x croats, dragoons]
