# unread: 12
army: ecw-royalist
general: {"persona": "prince-rupert"}
battalias:
  - commander: {"name": "Lord Byron"}
    units: [3 x cavalry + galloper]
  - commander: {"name": "Henry Tillier"}
    units: [pikemen, 2 x musketeers]
