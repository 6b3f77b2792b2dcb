army: grand-alliance
general: {"name": "Schomberg"}
battalias:
  - units: [4 x line-infantry, grenadiers]
  - units: [3 x cavalry]
