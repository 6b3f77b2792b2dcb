army: tyw-imperial
points: 700
general: {persona: wallenstein}
battalias:
  - commander: {name: "Colloredo"}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
      - medium-gun
  - commander: {name: "Pappenheim"}
    units:
      - cuirassiers + lifeguard
      - 2 x harquebusiers
  - commander: {name: "Isolani"}
    units:
      - 3 x croats
