army: tyw-swedish
points: 700
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [veteran-pikemen + elite, 3 x veteran-musketeers]
    commander: {"name": "Nils Brahe"}
  - units: [2 x finnish-cavalry, 2 x light-cavalry]
    commander: {"name": "Torsten Stålhandske"}
