army: ecw-covenanter
general: {"name": "Earl of Callander"}
battalias:
  - commander: {"name": "William Baillie"}
    units:
      - 2 x covenanter-pikemen
      - 4 x covenanter-musketeers
      - medium-gun
  - commander: {"name": "John Middleton"}
    units:
      - 3 x scots-lancers
