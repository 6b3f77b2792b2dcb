army: rc-austrian
points: 800
battalias:
  - {"units": ["3 x socket-bayonet-foot", "light-artillery"]}
  - {"units": ["2 x cuirassiers", "hussars"]}
