army: tyw-imperial
points: 600
general: {persona: tilly}
battalias:
  - commander: {name: "furstenberg"}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
      - medium-gun
  - commander: {name: "pappenheim"}
    units:
      - 2 x cuirassiers
      - harquebusiers
      - croats
