# unread: 6
army: tudor-english
battalias:
  - units:
      - 2 x billmen
      - 2 x bowmen
  - units:
      - demi-lances
      - 2 x border-horse
