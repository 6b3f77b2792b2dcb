army: tudor-english
general: {"name": "Earl of Surrey", "rating": 8}
battalias:
  - units: ["2 x billmen", "2 x bowmen", "light-gun"]
  - units: ["demi-lances", "2 x border-horse"]
