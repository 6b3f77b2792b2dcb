# unread: 7
army: ecw-royalist
general: {"name": "Lord Forth"}
battalias:
  - units: [2 x pikemen, 3 x musketeers]
  - units: [2 x cavalry + galloper]
