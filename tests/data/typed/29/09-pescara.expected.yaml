army: italian-wars-imperialist
general: {"name": "Pescara"}
battalias:
  - commander: {"name": "Del Vasto"}
    units: [2 x pikemen + large, 2 x arquebusiers, swordsmen]
  - units: [men-at-arms, 2 x stradiots]
