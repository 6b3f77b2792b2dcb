army: tyw-swedish
points: 750
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers, 2 x light-gun]
    commander: {"name": "Nils Brahe"}
  - units: [finnish-cavalry, light-cavalry, 2 x harquebusiers]
    commander: {"name": "Horn"}
