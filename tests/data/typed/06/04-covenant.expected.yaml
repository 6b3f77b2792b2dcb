army: ecw-covenanter
points: 600
general: {persona: lord-leven}
battalias:
  - commander: {name: "Sir James Lumsden"}
    units:
      - covenanter-pikemen
      - 2 x covenanter-musketeers
      - covenanter-pikemen + large
      - 2 x covenanter-musketeers
      - 2 x light-gun
  - commander: {name: "David Leslie"}
    units:
      - scots-lancers
      - cavalry
      - dragoons
