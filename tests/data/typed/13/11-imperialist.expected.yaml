army: italian-wars-imperialist
general: {"persona": "georg-von-frundsberg"}
battalias:
  - commander: "general"
    units: ["4 x landsknecht-pikemen", "swordsmen"]
  - units: ["gendarmes", "2 x stradiots"]
