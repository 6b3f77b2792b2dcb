army: rc-austrian
general: {name: Charles of Lorraine}
battalias:
  - units: [2 x plug-bayonet-foot + 4-stands + grenadiers, socket-bayonet-foot, light-artillery]
  - units: [2 x plug-bayonet-foot + pike-stand, skirmishing-shot]
  - units: [cuirassiers + 4-stands, dragoons, 2 x hussars]
