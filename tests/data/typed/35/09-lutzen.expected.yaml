army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: ["veteran-pikemen", "2 x veteran-musketeers", "light-gun"]
  - units: ["2 x finnish-cavalry", "harquebusiers"]
