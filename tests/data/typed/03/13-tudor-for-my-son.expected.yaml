army: tudor-english
points: 500
general: {name: "Sir Henry Bagenal"}
battalias:
  - units:
      - 2 x billmen
      - 2 x bowmen
      - light-gun
  - units:
      - pikemen
      - arquebusiers + muskets
      - demi-lances
      - 2 x border-horse
