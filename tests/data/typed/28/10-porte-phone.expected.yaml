army: ottoman
general: {"name": "Kara Mustafa"}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - commander: {"name": "Ibrahim Pasha"}
    units: [3 x feudal-sipahis]
  - commander: {"name": "Murad Giray"}
    units: [3 x tartars]
