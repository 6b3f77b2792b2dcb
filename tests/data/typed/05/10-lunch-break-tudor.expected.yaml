army: tudor-english
points: 450
battalias:
  - commander: {name: "Sir Henry Bagenal"}
    units:
      - 2 x billmen
      - 2 x bowmen
      - pikemen
      - arquebusiers + muskets
  - commander: {name: "Sir John Norris"}
    units:
      - demi-lances
      - 2 x border-horse
