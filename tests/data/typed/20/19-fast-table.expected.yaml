army: fast-french
general: {name: "Gaston de Foix"}
battalias:
  - units: [3 x gendarmes, 3 x stradiots]
  - units: [2 x swiss-pikemen, 2 x halberdiers, 2 x heavy-gun]
