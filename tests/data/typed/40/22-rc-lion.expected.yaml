army: rc-swedish
battalias:
  - units: [2 x swedish-foot, musketeers]
  - units: [3 x gallopers, dragoons]
