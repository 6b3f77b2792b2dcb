army: grand-alliance
general: {"name": "William III"}
battalias:
  - units: ["foot-guards + dutch-guards", "2 x line-infantry + flintlocks", "grenadiers"]
  - units: ["3 x cavalry"]
