army: french-1690
general: {name: "Catinat"}
battalias:
  - units: [2 x cavalry, dragoons]
    commander: {name: "Saint-Ruth"}
  - units: [2 x line-infantry + steady, grenadiers + small, heavy-gun]
