army: rc-swedish
general: {"name": "Gustavus Adolphus"}
battalias:
  - units: [2 x swedish-foot, light-artillery]
  - units: [2 x gallopers + attached-shot, trotters]
