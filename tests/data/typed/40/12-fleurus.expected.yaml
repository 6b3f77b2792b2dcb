army: french-1690
points: 600
battalias:
  - units: [3 x line-infantry, grenadiers + small]
    commander: {"name": "Boufflers"}
  - units: [2 x dragoons + guard, cavalry]
