army: rc-austrian
points: 1000
general: {"name": "Prince Eugene"}
battalias:
  - units: [2 x plug-bayonet-foot + pike-stand, socket-bayonet-foot]
  - units: [2 x cuirassiers, hussars + 3-stands]
