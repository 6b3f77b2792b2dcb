army: italian-wars-imperialist
general: {name: "Charles de Bourbon"}
battalias:
  - units: [2 x pikemen + large, 2 x arquebusiers, swordsmen]
    commander: general
  - units: [gendarmes, 2 x stradiots]
