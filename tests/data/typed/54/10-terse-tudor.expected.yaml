army: tudor-english
points: 400
battalias:
  - commander: {name: "Sir John Norris"}
    units:
      - pikemen
      - arquebusiers + muskets
      - 2 x billmen
      - 2 x bowmen
      - demi-lances
      - light-gun
