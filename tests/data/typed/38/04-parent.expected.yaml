army: ecw-royalist
general: {"persona": "king-charles-i"}
battalias:
  - {"commander": {"name": "Astley"}, "units": ["pikemen", "2 x musketeers", "clubmen"]}
  - {"commander": {"name": "Wilmot"}, "units": ["2 x cavalry + carbines"]}
