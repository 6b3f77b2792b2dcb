army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [veteran-pikemen + elite, 2 x veteran-musketeers, light-gun]
  - units: [2 x light-cavalry, finnish-cavalry]
