army: polish
battalias:
  - {"units": ["2 x cossacks", "rajtar + carbines"]}
  - {"units": ["german-pikemen", "2 x german-musketeers"]}
