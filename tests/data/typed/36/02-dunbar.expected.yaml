army: ecw-covenanter
general: {"name": "David Leslie"}
battalias:
  - units: ["covenanter-pikemen + large", "2 x covenanter-musketeers", "light-gun"]
  - units: ["2 x cavalry", "scots-lancers"]
