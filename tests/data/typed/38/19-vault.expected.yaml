army: french-1690
points: 700
general: {"name": "Catinat"}
battalias:
  - {"units": ["3 x line-infantry + steady", "grenadiers"]}
  - {"units": ["2 x cavalry", "dragoons + guard"]}
  - {"units": ["2 x heavy-gun"]}
