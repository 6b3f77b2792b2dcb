army: rc-austrian
points: 1000
general: {name: Prince Eugene}
battalias:
  - units: [3 x plug-bayonet-foot + pike-stand, socket-bayonet-foot + 4-stands + grenadiers, light-artillery]
  - units: [2 x cuirassiers, dragoons]
  - units: [2 x hussars + 3-stands]
