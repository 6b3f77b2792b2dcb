# unread: 18
army: rc-ottoman
points: 1000
general: {name: "Sokollu Mehmed Pasha"}
battalias:
  - units:
      - 2 x janissaries + 4-stands
      - 2 x azabs
      - light-artillery
  - units:
      - guard-sipahis
      - sipahis + 4-stands
      - sipahis
  - units:
      - 3 x tatars + 3-stands
