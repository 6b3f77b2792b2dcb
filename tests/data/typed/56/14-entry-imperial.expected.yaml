army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - commander: {name: Fürstenberg}
    units: [2 x imperial-pikemen + large, 4 x imperial-musketeers, storming-party + grenades + petard]
  - commander: {name: Pappenheim}
    units: [2 x cuirassiers, harquebusiers, 2 x croats]
