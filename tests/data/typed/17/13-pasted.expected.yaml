army: italian-wars-french
general: {"name": "Gaston de Foix"}
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers + crossbows]
  - units: [gendarmes-dordonnance, 2 x archers]
