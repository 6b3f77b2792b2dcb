army: rc-ottoman
general: {"name": "Suleiman"}
battalias:
  - units:
      - 2 x janissaries + 4-stands
      - azabs
  - units:
      - 2 x sipahis
      - guard-sipahis
      - tatars
