army: tyw-imperial
points: 700
general: {persona: wallenstein}
battalias:
  - commander: {name: "Rudolf von Colloredo"}
    units:
      - imperial-pikemen + large + elite
      - 2 x imperial-musketeers
      - imperial-pikemen
      - 2 x imperial-musketeers
      - 2 x heavy-gun
  - commander: {name: "Heinrich Holk"}
    units:
      - cuirassiers + lifeguard
      - 2 x cuirassiers
      - harquebusiers
      - croats
