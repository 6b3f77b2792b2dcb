army: tyw-imperial
points: 750
general: {persona: wallenstein}
battalias:
  - commander: {name: Colloredo}
    units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, heavy-gun]
  - commander: {name: Pappenheim}
    units: [cuirassiers + lifeguard, 2 x cuirassiers]
  - commander: {name: Holk}
    units: [2 x harquebusiers, 2 x croats]
