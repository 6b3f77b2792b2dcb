# unread: 16
army: fast-french
points: 300
general: {name: Gaston de Foix}
battalias:
  - units: [3 x gendarmes, lancers, 2 x stradiots, mounted-crossbowmen]
    commander: {name: La Palice}
  - units: [2 x swiss-pikemen, 2 x crossbowmen, skirmish-crossbowmen, heavy-gun]
    commander: {name: Yves d'Alegre}
