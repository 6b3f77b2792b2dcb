army: ecw-royalist
battalias:
  - {"units": ["2 x pikemen + large", "4 x musketeers"]}
  - {"units": ["3 x cavalry + galloper"]}
