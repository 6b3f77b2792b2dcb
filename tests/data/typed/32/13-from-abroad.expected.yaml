army: tyw-imperial
points: 650
general: {persona: tilly}
battalias:
  - commander: {name: Graf Fürstenberg}
    units: [2 x imperial-pikemen + large, 4 x imperial-musketeers, medium-gun]
  - commander: {name: Pappenheim}
    units: [2 x cuirassiers, harquebusiers, croats]
