army: ottoman
battalias:
  - {"units": ["3 x feudal-sipahis", "gonullu"]}
  - {"units": ["3 x janissaries", "mortar"]}
