# unread: 15
army: rc-austrian
points: 1000
general: {"name": "Charles of Lorraine"}
battalias:
  - units: ["2 x plug-bayonet-foot + 4-stands", "socket-bayonet-foot + grenadiers", "light-artillery"]
    commander: {"name": "Starhemberg"}
  - units: ["2 x cuirassiers", "dragoons"]
    commander: {"name": "Caprara"}
