army: tyw-imperial
general: {persona: tilly}
battalias:
  - units: [imperial-pikemen + large, 2 x imperial-musketeers, medium-gun]
  - units: [cuirassiers + lifeguard, cuirassiers, 2 x croats]
    commander: {name: "Pappenheim"}
