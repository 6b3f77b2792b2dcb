army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - commander: {"name": "Nils Brahe"}
    units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers
      - light-gun
  - commander: {"name": "Torsten Stålhandske"}
    units:
      - 2 x finnish-cavalry
      - cuirassiers
