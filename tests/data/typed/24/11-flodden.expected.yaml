army: tudor-english
points: 400
battalias:
  - commander: {"name": "Earl of Surrey"}
    units: [2 x billmen, 2 x bowmen, demi-lances, light-gun]
