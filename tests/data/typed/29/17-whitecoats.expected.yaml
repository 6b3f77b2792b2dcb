army: ecw-royalist
points: 500
general: {"name": "Marquess of Newcastle"}
battalias:
  - commander: {"name": "Lord Eythin"}
    units: [pikemen + elite, pikemen, 4 x musketeers]
  - commander: {"name": "George Goring"}
    units: [3 x cavalry]
