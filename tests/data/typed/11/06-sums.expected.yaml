army: ottoman
battalias:
  - units:
      - 3 x azabs
      - 2 x levy-infantry
      - mortar
  - units:
      - 2 x gonullu
      - 2 x light-cavalry
