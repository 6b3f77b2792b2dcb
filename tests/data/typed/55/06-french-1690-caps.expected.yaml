army: french-1690
points: 700
general: {name: MARSHAL LUXEMBOURG}
battalias:
- commander: {name: PRINCE DE CONTI}
  units: [foot-guards + flintlocks + pike-company, 3 x line-infantry, grenadiers + small, heavy-gun]
- commander: {name: DUC DE VILLEROI}
  units: [maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
