army: tyw-swedish
points: 800
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [veteran-pikemen + elite, 2 x veteran-musketeers, light-gun]
  - units: [2 x finnish-cavalry, 2 x harquebusiers]
