army: french-1690
general: {"name": "Luxembourg"}
battalias:
  - {"units": ["foot-guards", "3 x line-infantry + flintlocks"]}
  - {"units": ["maison-du-roi-cavalry", "2 x dragoons"]}
