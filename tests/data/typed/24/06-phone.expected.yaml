army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - commander: {"name": "Horn"}
    units: [2 x finnish-cavalry, harquebusiers]
  - units: [veteran-pikemen, 2 x veteran-musketeers, 2 x light-gun]
