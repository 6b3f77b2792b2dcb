army: ottoman
battalias:
  - units: ["2 x janissaries", "azabs", "heavy-gun"]
  - units: ["2 x feudal-sipahis", "tartars"]
