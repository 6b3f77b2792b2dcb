# unread: 12
army: rc-ottoman
general: {"name": "Suleiman"}
battalias:
  - units: ["2 x sipahis + 4-stands", "tatars"]
  - units: ["2 x janissaries", "heavy-artillery"]
