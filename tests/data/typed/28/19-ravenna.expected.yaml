army: fast-french
general: {"name": "Gaston de Foix"}
battalias:
  - commander: {"name": "La Palice"}
    units: [3 x gendarmes, 2 x lancers, stradiots]
  - units: [2 x swiss-pikemen, 3 x crossbowmen, heavy-gun]
