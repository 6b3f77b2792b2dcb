army: italian-wars-imperialist
general: {name: Pescara, rating: 8}
battalias:
- commander: {persona: georg-von-frundsberg}
  units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers, light-gun]
- commander: {name: del Vasto}
  units: [2 x pikemen + large, 2 x arquebusiers, swordsmen]
- commander: {name: Lannoy}
  units: [gendarmes, men-at-arms, 2 x stradiots]
