army: rc-swedish
points: 1000
general: {name: Johan Baner}
battalias:
- commander: {name: Teuffel}
  units: [3 x swedish-foot + p2s2, musketeers, light-artillery]
- commander: {name: Horn}
  units: [2 x gallopers + attached-shot, trotters + 4-stands, dragoons]
