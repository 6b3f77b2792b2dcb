# unread: 11
army: rc-ottoman
battalias:
  - units: [2 x sipahis + 4-stands, 2 x tatars]
  - units: [2 x janissaries, azabs]
