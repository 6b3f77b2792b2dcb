army: tudor-english
points: 300
battalias:
  - units:
      - 2 x billmen
      - 2 x bowmen
      - arquebusiers + muskets
      - pikemen
      - demi-lances
