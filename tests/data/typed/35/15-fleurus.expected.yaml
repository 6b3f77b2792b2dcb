army: french-1690
general: {"name": "Marshal Luxembourg"}
battalias:
  - units: ["2 x maison-du-roi-cavalry", "cavalry"]
  - units: ["3 x line-infantry + pike-company", "grenadiers"]
