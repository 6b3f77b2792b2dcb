army: rc-ottoman
points: 1000
battalias:
- units: [2 x sipahis + 4-stands, guard-sipahis, 2 x tatars]
- units: [2 x janissaries + assault-troops, 2 x azabs, skirmishing-shot + 2-stands]
- units: [2 x heavy-artillery]
