army: grand-alliance
battalias:
  - units: ["3 x line-infantry + flintlocks + grenades", "light-gun"]
  - units: ["heavy-cavalry", "2 x dragoons"]
