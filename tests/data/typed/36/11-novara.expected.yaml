army: italian-wars-french
general: {"name": "La Tremoille"}
battalias:
  - units: ["3 x swiss-pikemen", "swiss-arquebusiers"]
  - units: ["gendarmes-dordonnance", "mounted-arquebusiers"]
