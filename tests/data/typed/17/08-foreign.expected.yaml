army: italian-wars-imperialist
general: {"name": "Pescara"}
battalias:
  - units: [2 x pikemen + large, 2 x arquebusiers, medium-gun]
  - units: [2 x stradiots, mounted-handgunners + crossbows]
