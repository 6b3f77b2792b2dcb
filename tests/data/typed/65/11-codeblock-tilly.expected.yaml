army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, medium-gun]
    commander: {name: Aldringen}
  - units: [cuirassiers + lifeguard, 2 x cuirassiers, harquebusiers, 2 x croats]
    commander: {name: Pappenheim}
