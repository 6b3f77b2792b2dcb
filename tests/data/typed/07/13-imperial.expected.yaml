army: tyw-imperial
points: 750
general: {persona: tilly}
battalias:
  - commander: {name: "Otto Heinrich Fugger"}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
      - swordsmen
      - heavy-gun
  - commander: {name: "Pappenheim"}
    units:
      - cuirassiers + lifeguard
      - 2 x cuirassiers
      - harquebusiers
      - 2 x croats
