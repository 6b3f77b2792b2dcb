army: tyw-swedish
battalias:
  - {"units": ["2 x saxon-pikemen", "2 x saxon-musketeers"]}
  - {"units": ["2 x harquebusiers", "light-cavalry"]}
