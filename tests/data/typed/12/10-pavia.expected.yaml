army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - commander: "general"
    units: ["2 x gendarmes-dordonnance", "stradiots"]
  - units: ["4 x swiss-pikemen", "swiss-arquebusiers + crossbows", "heavy-gun"]
