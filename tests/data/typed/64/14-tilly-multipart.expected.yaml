army: tyw-imperial
points: 600
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, medium-gun]
    commander: {name: Aldringen}
  - units: [2 x cuirassiers, croats]
    commander: {name: Pappenheim}
