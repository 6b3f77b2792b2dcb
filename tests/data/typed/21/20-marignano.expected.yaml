army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, mounted-arquebusiers]
    commander: {name: "Bayard"}
  - units: [2 x pikemen, arquebusiers, 2 x medium-gun]
    commander: {name: "Pedro Navarro"}
