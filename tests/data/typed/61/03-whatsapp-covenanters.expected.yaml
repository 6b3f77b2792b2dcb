army: ecw-covenanter
points: 550
general: {persona: lord-leven}
battalias:
  - commander: {name: "Baillie"}
    units:
      - 2 x covenanter-pikemen
      - 4 x covenanter-musketeers
      - 2 x light-gun
  - commander: {name: "David Leslie"}
    units:
      - 2 x scots-lancers
      - dragoons
