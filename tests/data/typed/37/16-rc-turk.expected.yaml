# unread: 7
army: rc-ottoman
battalias:
  - {"units": ["2 x sipahis", "2 x tatars"]}
  - {"units": ["2 x janissaries + 4-stands", "azabs"]}
