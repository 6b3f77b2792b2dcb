army: italian-wars-french
points: 750
general: {"persona": "francis-i"}
battalias:
  - units: [2 x landsknecht-pikemen, 2 x heavy-gun]
    commander: {"name": "Charles de Bourbon"}
  - units: [2 x gendarmes-dordonnance]
    commander: "general"
  - units: [pikemen, arquebusiers, stradiots]
    commander: {"name": "Alençon"}
