army: ecw-covenanter
points: 700
general: {persona: lord-leven}
battalias:
  - commander: {name: "LUMSDEN"}
    units:
      - 2 x covenanter-pikemen
      - 4 x covenanter-musketeers
      - 2 x light-gun
  - commander: {name: "BAILLIE"}
    units:
      - covenanter-pikemen + large
      - 2 x covenanter-musketeers
      - highlanders
  - commander: {name: "MIDDLETON"}
    units:
      - 2 x scots-lancers
      - dragoons
