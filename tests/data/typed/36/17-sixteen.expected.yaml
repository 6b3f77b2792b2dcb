army: ecw-parliament
general: {"name": "Lord Brooke"}
battalias:
  - units: ["2 x pikemen + small", "2 x musketeers"]
  - units: ["3 x cavalry"]
  - units: ["2 x clubmen"]
