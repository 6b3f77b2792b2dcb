army: rc-ottoman
points: 1000
general: {name: "Suleiman"}
battalias:
  - commander: {name: "Ibrahim Pasha"}
    units:
      - 2 x janissaries + 4-stands
      - 3 x azabs
      - light-artillery
  - commander: {name: "Bali Bey"}
    units:
      - guard-sipahis
      - 2 x sipahis
      - 2 x tatars + 3-stands
