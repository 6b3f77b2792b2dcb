army: grand-alliance
general: {"name": "William III"}
battalias:
  - units: ["foot-guards + dutch-guards", "3 x line-infantry + flintlocks"]
  - units: ["2 x cavalry", "dragoons"]
