army: tudor-english
general: {"name": "Earl of Surrey"}
battalias:
  - commander: {"name": "Thomas Howard"}
    units: [2 x billmen, 2 x bowmen, light-gun]
  - commander: {"name": "Lord Dacre"}
    units: [2 x border-horse, demi-lances]
