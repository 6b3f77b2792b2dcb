army: fast-french
points: 300
battalias:
  - commander: {"name": "Bayard"}
    units: [3 x gendarmes, 2 x mounted-crossbowmen]
  - units: [2 x swiss-pikemen, 2 x archers, medium-gun]
