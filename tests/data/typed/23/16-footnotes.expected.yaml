# unread: 8
army: ecw-royalist
general: {"name": "Marquess of Newcastle"}
battalias:
  - units: [pikemen + elite, 2 x musketeers, commanded-shotte + firelocks]
    commander: {"name": "Lord Eythin"}
