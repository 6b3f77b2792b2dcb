army: tyw-imperial
points: 550
general: {persona: tilly}
battalias:
  - units: [2 x cuirassiers, croats]
    commander: {name: "Pappenheim"}
  - units: [imperial-pikemen + large, 2 x imperial-musketeers, medium-gun]
    commander: {name: "Aldringen"}
