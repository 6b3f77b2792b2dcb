army: ecw-covenanter
points: 700
general: {persona: lord-leven}
battalias:
  - commander: {name: "Lumsden"}
    units:
      - 2 x covenanter-pikemen
      - 4 x covenanter-musketeers
      - 2 x light-gun
  - commander: {name: "Baillie"}
    units:
      - covenanter-pikemen + large
      - commanded-shotte + firelocks
      - 2 x highlanders
  - commander: {name: "David Leslie"}
    units:
      - 3 x scots-lancers
      - dragoons
