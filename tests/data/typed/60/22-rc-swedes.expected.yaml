army: rc-swedish
points: 1000
general: {name: Gustavus Adolphus}
battalias:
  - units: [3 x swedish-foot, musketeers + 2-stands, light-artillery]
    commander: {name: Knyphausen}
  - units: [2 x gallopers + attached-shot, trotters, dragoons]
    commander: {name: Horn}
