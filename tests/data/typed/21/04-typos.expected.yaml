army: tyw-imperial
general: {persona: wallenstein}
battalias:
  - units: [2 x cuirassiers, 2 x harquebusiers]
  - units: [2 x imperial-pikemen, 3 x imperial-musketeers]
