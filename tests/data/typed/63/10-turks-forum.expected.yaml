# unread: 19
army: ottoman
points: 700
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 3 x janissaries, 2 x heavy-gun]
  - units: [2 x feudal-sipahis, feudal-sipahis + lances]
    commander: {name: Ibrahim Pasha}
  - units: [3 x tartars]
    commander: {name: Murad Giray}
