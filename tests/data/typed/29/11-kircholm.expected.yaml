army: polish
general: {"name": "Chodkiewicz"}
battalias:
  - commander: {"name": "Jan Sapieha"}
    units: [2 x winged-hussars, 2 x cossacks]
  - units: [german-pikemen, 2 x german-musketeers]
