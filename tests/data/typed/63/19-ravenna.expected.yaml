army: fast-french
points: 320
general: {name: Gaston de Foix}
battalias:
  - units: [2 x gendarmes, lancers, 2 x stradiots, mounted-crossbowmen]
    commander: {name: La Palice}
  - units: [2 x landsknechts, swiss-pikemen, 2 x skirmish-crossbowmen, arquebusiers, 2 x heavy-gun]
    commander: {name: Jacob Empser}
