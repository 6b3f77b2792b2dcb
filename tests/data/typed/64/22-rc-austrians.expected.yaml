# unread: 12
army: rc-austrian
general: {name: Charles of Lorraine}
battalias:
  - units: [3 x plug-bayonet-foot, socket-bayonet-foot + grenadiers, light-artillery]
    commander: {name: Starhemberg}
  - units: [2 x cuirassiers, 2 x hussars + 3-stands, dragoons]
    commander: {name: Caprara}
