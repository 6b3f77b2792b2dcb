army: grand-alliance
points: 750
general: {"name": "William III"}
battalias:
  - units: ["foot-guards + dutch-guards + flintlocks", "2 x line-infantry + pike-company", "line-infantry + untested", "grenadiers", "medium-gun"]
    commander: {"name": "Count Solms"}
  - units: ["heavy-cavalry", "2 x cavalry", "dragoons + guard"]
    commander: {"name": "Ginkel"}
