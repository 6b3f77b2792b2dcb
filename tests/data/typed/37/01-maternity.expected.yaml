army: ecw-royalist
points: 500
general: {"persona": "lord-hopton"}
battalias:
  - {"commander": {"name": "Slanning"}, "units": ["2 x pikemen", "3 x musketeers"]}
  - {"commander": {"name": "Prince Maurice"}, "units": ["2 x cavalry", "dragoons"]}
