# unread: 17
army: fast-french
points: 300
general: {name: Gaston de Foix}
battalias:
- commander: {name: La Palice}
  units: [3 x gendarmes, lancers, stradiots, mounted-crossbowmen]
- commander: {name: Lautrec}
  units: [2 x swiss-pikemen, 2 x crossbowmen, skirmish-crossbowmen, heavy-gun]
