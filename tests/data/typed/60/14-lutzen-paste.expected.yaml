army: tyw-imperial
general: {persona: wallenstein}
battalias:
  - units: [2 x imperial-pikemen + large, 4 x imperial-musketeers, heavy-gun]
    commander: {name: Colloredo}
  - units: [cuirassiers + lifeguard, 2 x harquebusiers, croats]
    commander: {name: Piccolomini}
