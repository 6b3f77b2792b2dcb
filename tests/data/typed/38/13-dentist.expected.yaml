army: rc-french
battalias:
  - {"units": ["2 x swiss-pikemen + 6-stands", "crossbowmen"]}
  - {"units": ["2 x gendarmes", "stradiots"]}
