army: ottoman
points: 650
general: {"name": "Kara Mustafa"}
battalias:
  - units:
      - janissaries + guard
      - 2 x janissaries
      - heavy-gun
  - units:
      - sipahis-of-the-porte
      - 2 x feudal-sipahis
      - tartars
