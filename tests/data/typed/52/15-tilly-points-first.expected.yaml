army: tyw-imperial
points: 650
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, swordsmen, medium-gun]
  - commander: {name: Pappenheim}
    units: [cuirassiers + lifeguard, cuirassiers, 2 x harquebusiers, croats]
