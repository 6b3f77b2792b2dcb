army: italian-wars-french
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-pikemen + halberds, heavy-gun]
    commander: {name: "La Palice"}
  - units: [gendarmes-dordonnance, archers + crossbows, mounted-arquebusiers]
    commander: {name: "Bayard"}
