# unread: 8
army: ecw-covenanter
points: 450
general: {"persona": "lord-leven"}
battalias:
  - units:
      - covenanter-pikemen + large
      - 2 x covenanter-musketeers
  - units:
      - 2 x scots-lancers
      - cavalry
    commander: {"name": "David Leslie"}
