army: tyw-swedish
points: 700
general: {"persona": "gustavus-adolphus"}
battalias:
  - commander: {"name": "Nils Brahe"}
    units: [veteran-pikemen + guard, 2 x veteran-musketeers, 2 x light-gun]
  - commander: {"name": "Stalhandske"}
    units: [finnish-cavalry, 2 x light-cavalry]
