army: tyw-swedish
points: 750
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: ["veteran-pikemen + elite", "2 x veteran-musketeers", "2 x light-gun"]
  - commander: {"name": "Gustav Horn"}
    units: ["light-cavalry", "finnish-cavalry", "harquebusiers"]
