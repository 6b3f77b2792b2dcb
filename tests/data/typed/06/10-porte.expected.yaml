army: ottoman
points: 650
general: {name: "Kara Mustafa Pasha"}
battalias:
  - units:
      - janissaries + guard
      - 3 x janissaries
      - 2 x heavy-gun
  - units:
      - 2 x feudal-sipahis
      - feudal-sipahis + lances
  - commander: {name: "Murad Giray"}
    units:
      - 4 x tartars
