army: tyw-imperial
points: 800
general: {persona: tilly}
battalias:
  - commander: {name: "Otto Fugger"}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
      - medium-gun
  - commander: {name: "Pappenheim"}
    units:
      - cuirassiers + lifeguard
      - 2 x cuirassiers
      - 2 x croats
