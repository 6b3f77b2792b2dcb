army: fast-french
general: {"name": "La Palice"}
battalias:
  - units: [2 x gendarmes, 2 x swiss-pikemen, crossbowmen, medium-gun]
    commander: {"name": "Bayard"}
