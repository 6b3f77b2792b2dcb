army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - commander: {"name": "Bayard"}
    units: ["2 x gendarmes-dordonnance", "stradiots"]
  - units: ["2 x landsknecht-pikemen", "heavy-gun"]
