# unread: 9
army: rc-ottoman
points: 1000
battalias:
  - units: [2 x janissaries + assault-troops, 2 x azabs]
  - units: [guard-sipahis, 2 x tatars + 4-stands]
