army: rc-ottoman
points: 1000
general: {name: "Suleiman the Magnificent"}
battalias:
  - units:
      - janissaries + 4-stands + assault-troops
      - 2 x janissaries
      - 2 x azabs
      - light-artillery
  - units:
      - guard-sipahis
      - 2 x sipahis + 4-stands
      - 2 x tatars
