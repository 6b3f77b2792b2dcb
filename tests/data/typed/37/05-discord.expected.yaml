army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - {"units": ["2 x veteran-pikemen", "4 x veteran-musketeers"]}
  - {"units": ["2 x finnish-cavalry", "cuirassiers"]}
