# unread: 18
army: ottoman
points: 750
general: {name: "Kara Mustafa"}
battalias:
  - units:
      - janissaries + guard
      - 2 x janissaries
      - heavy-gun
  - units:
      - 2 x sipahis-of-the-porte
  - units:
      - light-gun
  - units:
      - 3 x tartars
