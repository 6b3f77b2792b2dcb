army: tyw-imperial
points: 600
general: {persona: tilly}
battalias:
  - commander: {name: "Furstenberg"}
    units:
      - imperial-pikemen + large + elite
      - imperial-pikemen
      - 4 x imperial-musketeers
      - medium-gun
  - commander: {name: "Pappenheim"}
    units:
      - 2 x cuirassiers
      - harquebusiers
      - croats
