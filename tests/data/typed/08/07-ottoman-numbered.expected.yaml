army: ottoman
points: 800
general: {name: "Kara Mustafa Pasha"}
battalias:
  - units:
      - janissaries + guard
      - 3 x janissaries
      - 2 x heavy-gun
  - units:
      - 2 x sipahis-of-the-porte
  - units:
      - feudal-sipahis + lances
      - 2 x feudal-sipahis
  - commander: {name: "Murad Giray"}
    units:
      - 3 x tartars
