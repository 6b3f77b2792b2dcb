army: rc-swedish
battalias:
  - units: [3 x swedish-foot, light-artillery]
  - units: [2 x gallopers + attached-shot, trotters]
