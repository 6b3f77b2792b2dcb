# unread: 11
army: grand-alliance
battalias:
  - units: [2 x line-infantry, grenadiers]
  - commander: {"name": "Ginkel"}
    units: [2 x heavy-cavalry]
