# unread: 8
army: ecw-covenanter
points: 500
general: {"name": "David Leslie"}
battalias:
  - {"commander": {"name": "Baillie"}, "units": ["2 x covenanter-pikemen", "2 x covenanter-musketeers"]}
  - {"units": ["2 x scots-lancers", "dragoons"]}
