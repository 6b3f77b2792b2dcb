army: fast-french
general: {name: Gaston de Foix}
battalias:
  - units: [3 x gendarmes, lancers, 2 x mounted-crossbowmen]
    commander: {name: La Palice}
  - units: [2 x landsknechts, swiss-pikemen, 2 x skirmish-crossbowmen, heavy-gun]
    commander: {name: Yves d'Alegre}
