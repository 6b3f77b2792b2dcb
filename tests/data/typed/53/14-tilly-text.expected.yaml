army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, 2 x imperial-musketeers, swordsmen, medium-gun]
    commander: {name: Aldringen}
  - units: [2 x cuirassiers, harquebusiers]
    commander: {name: Pappenheim, rating: 8}
  - units: [2 x croats, dragoons]
    commander: {name: Isolani}
