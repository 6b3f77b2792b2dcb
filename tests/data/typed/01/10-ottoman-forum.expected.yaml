# unread: 20
army: ottoman
points: 750
general: {name: "Kara Mustafa", rating: 8}
battalias:
  - units:
      - janissaries + guard
      - 2 x janissaries
      - heavy-gun
  - units:
      - 3 x azabs
      - mortar
  - units:
      - 2 x sipahis-of-the-porte
      - feudal-sipahis + lances
  - units:
      - 3 x tartars
