army: ecw-covenanter
points: 450
general: {"name": "Argyll"}
battalias:
  - units: [covenanter-pikemen + large, 2 x covenanter-musketeers]
    commander: {"name": "Lumsden"}
  - units: [2 x cavalry, scots-lancers]
    commander: {"name": "Middleton"}
