army: ecw-covenanter
points: 500
general: {persona: lord-leven}
battalias:
  - commander: {name: "Baillie"}
    units:
      - covenanter-pikemen
      - 2 x covenanter-musketeers
      - storming-party + grenades
      - 2 x light-gun
  - commander: {name: "David Leslie"}
    units:
      - 3 x scots-lancers
      - dragoons
