army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - commander: {name: "Otto Fugger"}
    units:
      - imperial-pikemen + large + elite
      - imperial-pikemen
      - 4 x imperial-musketeers
      - heavy-gun
  - commander: {name: "Pappenheim"}
    units:
      - 2 x cuirassiers
      - harquebusiers
      - 2 x croats
