army: rc-austrian
general: {name: Prince Eugene}
battalias:
  - units: [2 x plug-bayonet-foot + grenadiers, socket-bayonet-foot + 4-stands, light-artillery]
  - units: [2 x cuirassiers, 2 x hussars + 3-stands, dragoons]
