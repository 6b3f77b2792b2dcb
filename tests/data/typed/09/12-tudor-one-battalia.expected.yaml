army: tudor-english
points: 300
general: {name: "Sir Henry Bagenal"}
battalias:
  - commander: general
    units:
      - pikemen + large
      - arquebusiers + muskets
      - 2 x billmen
      - bowmen
      - demi-lances
      - light-gun
