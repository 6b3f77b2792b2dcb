army: rc-austrian
battalias:
  - units: [2 x cuirassiers, hussars]
  - units: [3 x plug-bayonet-foot, light-artillery]
