army: fast-french
general: {name: Gaston de Foix}
battalias:
  - commander: {name: La Palice}
    units: [2 x gendarmes, lancers, 2 x stradiots, mounted-crossbowmen]
  - commander: {name: "Yves d'Alegre"}
    units: [2 x swiss-pikemen, landsknechts, 2 x skirmish-crossbowmen, heavy-gun]
