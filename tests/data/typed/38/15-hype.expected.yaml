# unread: 5
army: fast-french
battalias:
  - {"units": ["3 x gendarmes", "3 x mounted-crossbowmen"]}
  - {"units": ["3 x swiss-pikemen", "2 x archers", "heavy-gun"]}
