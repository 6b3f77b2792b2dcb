army: tyw-imperial
points: 650
general: {persona: wallenstein}
battalias:
  - commander: {name: "Graf Colloredo"}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
      - heavy-gun
  - commander: {name: "Ottavio Piccolomini"}
    units:
      - cuirassiers + lifeguard
      - 2 x harquebusiers
      - croats
