army: grand-alliance
points: 600
general: {"name": "William III"}
battalias:
  - {"units": ["foot-guards + dutch-guards", "3 x line-infantry"]}
  - {"units": ["2 x cavalry", "dragoons"]}
