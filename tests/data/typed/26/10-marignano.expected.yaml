army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - commander: "general"
    units: [2 x gendarmes-dordonnance, stradiots]
  - commander: {"name": "Pedro Navarro"}
    units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, heavy-gun]
