army: ecw-parliament
points: 650
general: {persona: earl-of-essex}
battalias:
  - commander: {name: "Sir John Meldrum"}
    units:
      - pikemen + large
      - 2 x musketeers
      - light-gun
  - commander: {name: "Thomas Ballard"}
    units:
      - pikemen
      - 2 x musketeers
      - storming-party + grenades + petard
  - commander: {name: "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - 2 x cavalry
