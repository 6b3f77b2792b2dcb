army: grand-alliance
general: {"name": "Ginkel"}
battalias:
  - units: ["2 x heavy-cavalry", "dragoons + guard"]
  - units: ["2 x line-infantry", "grenadiers"]
