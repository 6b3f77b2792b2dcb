army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [veteran-pikemen, 2 x veteran-musketeers, 2 x light-gun]
  - units: [light-cavalry, finnish-cavalry, harquebusiers]
