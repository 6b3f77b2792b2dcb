army: polish
general: {"name": "Stanisław Żółkiewski"}
battalias:
  - units:
      - winged-hussars
      - 2 x cossacks
      - tatars
  - units:
      - german-pikemen
      - 2 x german-musketeers
