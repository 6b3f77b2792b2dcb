army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units: [2 x pikemen, 4 x musketeers]
  - units: [cuirassiers, 2 x cavalry]
