army: rc-ottoman
points: 1000
general: {"name": "Suleiman"}
battalias:
  - units: [2 x janissaries + assault-troops, skirmishing-shot]
  - units: [guard-sipahis, 2 x tatars]
