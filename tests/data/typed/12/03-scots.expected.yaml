# unread: 8
army: ecw-covenanter
general: {"persona": "lord-leven"}
battalias:
  - units: ["2 x covenanter-pikemen", "4 x covenanter-musketeers", "2 x light-gun"]
  - units: ["2 x scots-lancers"]
