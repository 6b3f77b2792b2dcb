army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - {"commander": "general", "units": ["2 x gendarmes-dordonnance", "2 x swiss-pikemen", "stradiots", "medium-gun"]}
