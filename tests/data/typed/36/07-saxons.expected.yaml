army: tyw-swedish
general: {"name": "Gustav Horn"}
battalias:
  - units: ["2 x veteran-pikemen + elite", "2 x veteran-musketeers"]
  - units: ["cuirassiers", "2 x light-cavalry"]
  - units: ["commanded-musket", "medium-gun"]
