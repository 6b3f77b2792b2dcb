army: italian-wars-imperialist
general: {"name": "Prospero Colonna"}
battalias:
  - units: ["2 x pikemen", "3 x arquebusiers", "swordsmen"]
  - units: ["gendarmes", "2 x stradiots"]
