army: rc-ottoman
points: 1200
battalias:
  - units: ["2 x janissaries + 4-stands", "janissaries + assault-troops", "3 x azabs"]
  - units: ["guard-sipahis", "2 x sipahis + 4-stands", "2 x tatars"]
  - units: ["2 x heavy-artillery"]
