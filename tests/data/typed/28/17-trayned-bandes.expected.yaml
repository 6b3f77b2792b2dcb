army: ecw-parliament
points: 400
general: {"persona": "william-waller"}
battalias:
  - units: [2 x pikemen, 3 x musketeers, commanded-shotte + firelocks, medium-gun]
