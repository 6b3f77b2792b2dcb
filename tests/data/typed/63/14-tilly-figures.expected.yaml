army: tyw-imperial
points: 750
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, 2 x imperial-musketeers, imperial-pikemen, 2 x imperial-musketeers, heavy-gun]
    commander: {name: Aldringen, rating: 8}
  - units: [2 x cuirassiers, harquebusiers]
    commander: {name: Pappenheim, rating: 8}
  - units: [2 x croats, dragoons]
    commander: {name: Isolani, rating: 8}
