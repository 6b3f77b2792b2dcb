army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - units: [2 x imperial-pikemen + large, 4 x imperial-musketeers, medium-gun]
    commander: {name: Graf Fürstenberg}
  - units: [cuirassiers + lifeguard, 2 x harquebusiers, croats]
    commander: {name: Pappenheim}
