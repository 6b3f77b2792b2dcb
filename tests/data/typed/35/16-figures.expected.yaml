army: ecw-royalist
general: {"persona": "lord-hopton"}
battalias:
  - units: ["2 x pikemen", "2 x musketeers", "clubmen"]
  - units: ["2 x cavalry + galloper"]
