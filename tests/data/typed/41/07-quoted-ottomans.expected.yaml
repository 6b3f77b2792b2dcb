army: ottoman
points: 650
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - commander: {name: Ibrahim Pasha}
    units: [feudal-sipahis + lances, 2 x feudal-sipahis]
  - units: [3 x tartars]
