army: italian-wars-imperialist
points: 500
general: {name: "Pescara"}
battalias:
  - units: [2 x pikemen + large, 2 x arquebusiers, swordsmen]
  - units: [gendarmes, 2 x stradiots]
