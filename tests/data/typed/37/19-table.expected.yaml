army: rc-swedish
battalias:
  - {"units": ["2 x swedish-foot", "light-artillery"]}
  - {"units": ["3 x gallopers"]}
