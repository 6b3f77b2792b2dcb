army: polish
general: {"name": "Chodkiewicz", "rating": 9}
battalias:
  - units: [3 x winged-hussars, cossacks]
  - units: [german-pikemen, 2 x german-musketeers]
