# unread: 14
army: rc-ottoman
points: 1000
general: {name: "Suleiman the Magnificent"}
battalias:
  - commander: {name: "Ibrahim Pasha"}
    units:
      - 2 x janissaries + 4-stands
      - azabs
      - light-artillery
  - commander: {name: "Bali Bey"}
    units:
      - 2 x sipahis
      - guard-sipahis + 4-stands
      - 3 x tatars
