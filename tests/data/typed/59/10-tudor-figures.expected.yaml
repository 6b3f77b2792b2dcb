army: tudor-english
points: 500
general: {name: "Sir Henry Bagenal"}
battalias:
  - commander: {name: "Sir Richard Percy"}
    units:
      - pikemen
      - arquebusiers + muskets
      - 2 x bowmen
      - billmen
      - light-gun
  - commander: {name: "Sir Calisthenes Brooke"}
    units:
      - demi-lances
      - 2 x border-horse
