army: tudor-english
points: 500
general: {"name": "Earl of Surrey", "rating": 8}
battalias:
  - commander: {"name": "Thomas Howard"}
    units: [2 x billmen, 2 x bowmen]
  - commander: {"name": "Lord Dacre"}
    units: [2 x border-horse, demi-lances]
