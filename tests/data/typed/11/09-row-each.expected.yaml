army: tudor-english
battalias:
  - units:
      - pikemen + large
      - arquebusiers + muskets
      - arquebusiers
      - billmen
  - units:
      - 2 x border-horse
      - demi-lances
