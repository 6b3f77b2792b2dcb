army: polish
general: {"name": "Jan Sobieski"}
battalias:
  - units: [3 x winged-hussars, rajtar + carbines]
  - units: [german-pikemen, 2 x german-musketeers]
