army: tyw-swedish
points: 750
general: {"persona": "gustavus-adolphus"}
battalias:
  - units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers
      - 2 x light-gun
  - units:
      - finnish-cavalry
      - 2 x light-cavalry
    commander: {"name": "Gustav Horn"}
