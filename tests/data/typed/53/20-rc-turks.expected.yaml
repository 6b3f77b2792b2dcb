army: rc-ottoman
points: 1000
general: {name: Suleiman}
battalias:
  - units: [janissaries + 4-stands + assault-troops, janissaries, 2 x azabs + 2-stands, light-artillery]
    commander: {name: Ibrahim Pasha}
  - units: [guard-sipahis, 2 x sipahis + 4-stands, tatars]
    commander: {name: Bali Bey}
