army: tyw-swedish
points: 800
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers, light-gun]
    commander: {"name": "Nils Brahe"}
  - units: [finnish-cavalry, light-cavalry, commanded-musket]
    commander: {"name": "Torsten Stålhandske"}
