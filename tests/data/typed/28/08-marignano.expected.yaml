army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - commander: {"name": "Charles de Bourbon"}
    units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, heavy-gun]
  - commander: "general"
    units: [2 x gendarmes-dordonnance, stradiots]
