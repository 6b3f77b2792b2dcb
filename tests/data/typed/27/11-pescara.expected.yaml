army: italian-wars-imperialist
points: 500
general: {"name": "Pescara"}
battalias:
  - commander: "general"
    units: [2 x pikemen, 2 x arquebusiers, swordsmen]
  - commander: {"name": "Bourbon"}
    units: [2 x men-at-arms, stradiots]
