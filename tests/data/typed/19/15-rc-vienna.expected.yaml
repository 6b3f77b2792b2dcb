# unread: 8
army: rc-austrian
battalias:
  - units: [2 x socket-bayonet-foot, plug-bayonet-foot + pike-stand]
  - units: [2 x cuirassiers, hussars]
