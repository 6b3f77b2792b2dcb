army: ecw-parliament
general: {"persona": "earl-of-essex"}
battalias:
  - {"units": ["2 x pikemen", "4 x musketeers"]}
  - {"units": ["2 x cavalry", "dragoons"]}
