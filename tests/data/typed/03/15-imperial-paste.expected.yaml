army: tyw-imperial
points: 700
general: {persona: wallenstein}
battalias:
  - units:
      - imperial-pikemen + large + elite
      - imperial-pikemen
      - 4 x imperial-musketeers
      - heavy-gun
  - units:
      - cuirassiers + lifeguard
      - 2 x cuirassiers
  - units:
      - 2 x croats
      - dragoons
