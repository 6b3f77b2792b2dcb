army: rc-ottoman
points: 1000
general: {name: Suleiman the Magnificent}
battalias:
  - units: [janissaries + 4-stands + assault-troops, janissaries, 2 x azabs, skirmishing-shot]
    commander: {name: Ibrahim Pasha}
  - units: [guard-sipahis, 2 x sipahis + 4-stands, 2 x tatars + 3-stands]
    commander: {name: Bali Bey}
