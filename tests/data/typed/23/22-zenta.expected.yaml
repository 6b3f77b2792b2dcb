# unread: 10
army: rc-austrian
points: 1000
general: {"name": "Prince Eugene"}
battalias:
  - units: [2 x plug-bayonet-foot, socket-bayonet-foot + grenadiers]
  - units: [2 x cuirassiers, dragoons]
