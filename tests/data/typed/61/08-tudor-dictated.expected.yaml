army: tudor-english
points: 500
general: {name: "Sir Henry Bagenal"}
battalias:
  - commander: {name: "Thomas Wingfield"}
    units:
      - 2 x pikemen
      - arquebusiers + muskets
      - billmen
      - light-gun
  - commander: {name: "Calisthenes Brooke"}
    units:
      - demi-lances
      - 2 x border-horse
