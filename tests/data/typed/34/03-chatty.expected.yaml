army: polish
battalias:
  - units:
      - 3 x winged-hussars
  - units:
      - german-pikemen
      - 2 x german-musketeers
