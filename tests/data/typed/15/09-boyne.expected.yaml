army: grand-alliance
general: {"name": "William III", "rating": 9}
battalias:
  - units: [2 x foot-guards + flintlocks, grenadiers]
    commander: {"name": "Count Solms"}
  - units: [heavy-cavalry, 2 x dragoons]
    commander: {"name": "Ginkel"}
