# unread: 11
army: fast-french
points: 300
battalias:
  - units: [3 x gendarmes, 2 x stradiots, mounted-crossbowmen]
    commander: {name: Bayard}
  - units: [2 x swiss-pikemen, 2 x crossbowmen, halberdiers, heavy-gun]
    commander: {name: La Palice}
