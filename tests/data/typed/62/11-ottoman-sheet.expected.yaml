army: ottoman
points: 750
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 3 x janissaries, 2 x heavy-gun]
    commander: {name: Ibrahim Pasha}
  - units: [3 x sipahis-of-the-porte]
  - units: [4 x tartars]
    commander: {name: Murad Giray}
