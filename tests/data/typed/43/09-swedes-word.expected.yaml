army: tyw-swedish
points: 850
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: ["veteran-pikemen + elite", "3 x veteran-musketeers", "2 x light-gun"]
    commander: {"name": "Nils Brahe"}
  - units: ["veteran-pikemen", "2 x veteran-musketeers", "commanded-musket + large"]
    commander: {"name": "John Hepburn"}
  - units: ["finnish-cavalry", "light-cavalry", "2 x harquebusiers"]
    commander: {"name": "Torsten Stålhandske"}
