army: polish
general: {"name": "Chodkiewicz"}
battalias:
  - units: [winged-hussars, 2 x pancerni, rajtar + carbines]
  - units: [german-pikemen, 2 x german-musketeers]
