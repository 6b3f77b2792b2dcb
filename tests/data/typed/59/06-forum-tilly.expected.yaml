army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
  - commander: {name: "Aldringen"}
    units:
      - imperial-pikemen + large + elite
      - 2 x imperial-musketeers
      - storming-party + petard + grenades
      - heavy-gun
  - commander: {name: "Pappenheim"}
    units:
      - 2 x cuirassiers
      - harquebusiers
      - croats
