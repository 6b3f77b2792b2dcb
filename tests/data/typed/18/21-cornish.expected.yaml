army: ecw-royalist
general: {"persona": "lord-hopton"}
battalias:
  - units: [3 x pikemen, 3 x musketeers]
    commander: {"name": "Sir Bevil Grenville"}
    options: [cornish]
  - units: [2 x cavalry + galloper]
