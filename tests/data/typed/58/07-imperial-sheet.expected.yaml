army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, heavy-gun]
    commander: {name: Count Aldringen}
  - units: [cuirassiers + lifeguard, 2 x cuirassiers, 2 x croats]
    commander: {name: Pappenheim}
