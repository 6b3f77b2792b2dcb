army: rc-austrian
points: 1000
general: {name: Charles of Lorraine}
battalias:
  - units: [2 x plug-bayonet-foot + 4-stands + pike-stand, socket-bayonet-foot + grenadiers, light-artillery]
  - units: [2 x cuirassiers, dragoons, 2 x hussars + 3-stands]
