army: french-1690
general: {"name": "Catinat"}
battalias:
  - units:
      - 3 x line-infantry
      - medium-gun
  - units:
      - 2 x cavalry
      - 2 x dragoons
