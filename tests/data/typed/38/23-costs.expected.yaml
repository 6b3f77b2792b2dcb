army: ottoman
battalias:
  - {"units": ["2 x tufekci-fusiliers", "2 x azabs"]}
  - {"units": ["3 x light-cavalry"]}
