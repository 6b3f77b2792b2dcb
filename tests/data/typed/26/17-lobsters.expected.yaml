army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - commander: {"name": "Haselrig"}
    units: [cuirassiers, 2 x cavalry + carbines]
