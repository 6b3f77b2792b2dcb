army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots]
    commander: "general"
  - units: [4 x swiss-pikemen, swiss-arquebusiers]
    commander: {"name": "Fleuranges"}
  - units: [2 x heavy-gun, halberdiers]
