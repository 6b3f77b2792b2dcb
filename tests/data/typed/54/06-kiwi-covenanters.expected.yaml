# unread: 13
army: ecw-covenanter
points: 550
general: {persona: lord-leven}
battalias:
  - commander: {name: "William Baillie"}
    units:
      - covenanter-pikemen
      - 2 x covenanter-musketeers
      - commanded-shotte + firelocks
      - 2 x light-gun
  - commander: {name: "David Leslie"}
    units:
      - 2 x scots-lancers
      - dragoons
