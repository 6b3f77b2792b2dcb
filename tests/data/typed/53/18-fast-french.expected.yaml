# unread: 9
army: fast-french
points: 300
general: {name: Gaston de Foix}
battalias:
  - units: [3 x gendarmes, lancers, 2 x stradiots]
    commander: {name: La Palice}
  - units: [2 x landsknechts, 2 x skirmish-crossbowmen, halberdiers, heavy-gun]
    commander: {name: Jacob Empser}
