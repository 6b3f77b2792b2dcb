army: grand-alliance
general: {"name": "Prince Waldeck"}
battalias:
  - commander: {"name": "Hugh Mackay"}
    units: [3 x line-infantry, grenadiers]
  - commander: {"name": "Overkirk"}
    units: [2 x heavy-cavalry, dragoons]
