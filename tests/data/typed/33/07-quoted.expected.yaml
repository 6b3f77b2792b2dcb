army: ottoman
battalias:
  - units:
      - 3 x janissaries
  - units:
      - 3 x feudal-sipahis
  - units:
      - 2 x tartars
