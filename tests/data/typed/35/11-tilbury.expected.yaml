army: tudor-english
points: 400
battalias:
  - units: ["2 x billmen", "2 x bowmen"]
  - units: ["demi-lances", "border-horse"]
