army: tudor-english
points: 500
battalias:
  - units:
      - 2 x billmen
      - 2 x bowmen
      - light-gun
  - units:
      - pikemen + large
      - arquebusiers + muskets
      - swordsmen
  - units:
      - demi-lances
      - 2 x border-horse
