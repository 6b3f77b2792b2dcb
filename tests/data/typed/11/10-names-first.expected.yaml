army: grand-alliance
general: {"name": "William III"}
battalias:
  - commander: {"name": "Count Solms"}
    units:
      - foot-guards + flintlocks + grenades
      - line-infantry + pike-company
      - line-infantry + untested
  - commander: {"name": "Ginkel"}
    units:
      - heavy-cavalry
      - dragoons + guard
