army: ottoman
points: 650
battalias:
  - units:
      - 3 x janissaries
      - heavy-gun
  - units:
      - 2 x sipahis-of-the-porte
  - units:
      - 4 x tartars
  - units:
      - 3 x azabs
      - light-gun
