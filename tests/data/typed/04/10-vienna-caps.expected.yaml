army: ottoman
points: 700
general: {name: "Kara Mustafa"}
battalias:
  - units:
      - janissaries + guard
      - 2 x janissaries
      - 2 x heavy-gun
  - units:
      - 2 x feudal-sipahis
      - feudal-sipahis + lances
  - commander: {name: "Murad Giray"}
    units:
      - 3 x tartars
