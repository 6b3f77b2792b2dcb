army: rc-austrian
general: {"name": "Prince Eugene"}
battalias:
  - units: ["2 x cuirassiers + 4-stands", "hussars"]
  - units: ["3 x socket-bayonet-foot", "light-artillery"]
