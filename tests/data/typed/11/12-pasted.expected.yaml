army: french-1690
general: {"name": "Catinat"}
battalias:
  - units:
      - 2 x line-infantry + steady
      - grenadiers + small
      - light-gun
  - units:
      - 2 x dragoons
      - cavalry
