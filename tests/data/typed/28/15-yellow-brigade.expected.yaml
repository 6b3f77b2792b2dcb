army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - commander: {"name": "Nils Brahe"}
    units: [veteran-pikemen + guard, 2 x veteran-musketeers, light-gun]
  - commander: {"name": "Stålhandske"}
    units: [finnish-cavalry, light-cavalry, harquebusiers]
