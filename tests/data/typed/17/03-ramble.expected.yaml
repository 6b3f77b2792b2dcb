army: ecw-royalist
general: {"name": "Newcastle"}
battalias:
  - units: [pikemen + elite, 2 x musketeers, clubmen]
    commander: {"name": "Eythin"}
  - units: [3 x cavalry, dragoons]
    commander: {"name": "Goring"}
