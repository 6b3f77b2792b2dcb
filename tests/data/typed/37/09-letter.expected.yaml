army: tudor-english
points: 450
battalias:
  - {"units": ["2 x billmen", "2 x bowmen", "light-gun"]}
  - {"units": ["demi-lances", "2 x border-horse"]}
