army: fast-french
points: 300
battalias:
  - commander: {"name": "Bayard"}
    units: ["3 x gendarmes", "lancers", "2 x stradiots"]
  - units: ["2 x swiss-pikemen", "3 x crossbowmen", "heavy-gun"]
