army: tudor-english
general: {name: "Earl of Surrey"}
battalias:
  - units: [2 x billmen, 2 x bowmen, pikemen]
  - units: [demi-lances, 2 x border-horse]
