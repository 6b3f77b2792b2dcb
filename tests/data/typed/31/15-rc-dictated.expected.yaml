army: rc-austrian
battalias:
  - units: [3 x plug-bayonet-foot, socket-bayonet-foot + grenadiers]
  - units: [2 x cuirassiers, hussars + 3-stands]
