# unread: 13
army: fast-french
general: {name: Gaston de Foix}
battalias:
  - units: [3 x gendarmes, 2 x stradiots, mounted-crossbowmen]
    commander: {name: La Palice}
  - units: [2 x swiss-pikemen, landsknechts, 2 x arquebusiers]
    commander: {name: Yves d'Alègre}
