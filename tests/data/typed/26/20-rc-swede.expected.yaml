army: rc-swedish
points: 1000
battalias:
  - units: [3 x swedish-foot, musketeers]
  - units: [2 x gallopers + attached-shot, trotters]
