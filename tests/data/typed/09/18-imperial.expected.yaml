army: tyw-imperial
points: 700
general: {persona: wallenstein}
battalias:
  - commander: {name: "Rudolf Colloredo"}
    units:
      - imperial-pikemen + large + elite
      - imperial-pikemen
      - 4 x imperial-musketeers
      - heavy-gun
  - commander: {name: "Heinrich Holk"}
    units:
      - cuirassiers + lifeguard
      - 2 x cuirassiers
      - 2 x croats
