army: rc-austrian
points: 1000
general: {name: Charles of Lorraine}
battalias:
  - units: [2 x plug-bayonet-foot, plug-bayonet-foot + pike-stand, socket-bayonet-foot + grenadiers, light-artillery]
    commander: {name: Starhemberg}
  - units: [2 x cuirassiers + 4-stands, hussars, dragoons]
    commander: {name: Caprara}
