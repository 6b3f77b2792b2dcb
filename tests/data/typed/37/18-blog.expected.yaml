army: ecw-parliament
points: 550
general: {"persona": "william-waller"}
battalias:
  - {"units": ["2 x pikemen", "3 x musketeers", "medium-gun"]}
  - {"commander": {"name": "Haselrig"}, "units": ["cuirassiers", "2 x cavalry"]}
