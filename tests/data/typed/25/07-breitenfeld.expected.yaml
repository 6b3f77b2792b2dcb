army: tyw-swedish
points: 800
general: {"persona": "gustavus-adolphus"}
battalias:
  - commander: {"name": "Teuffel"}
    units: [2 x veteran-pikemen + elite, 4 x veteran-musketeers]
  - units: [2 x harquebusiers, commanded-musket]
  - commander: {"name": "Torstensson"}
    units: [2 x medium-gun]
