army: rc-ottoman
points: 800
battalias:
  - units: [2 x guard-sipahis, 2 x tatars]
  - units: [janissaries + assault-troops, 2 x skirmishing-shot]
