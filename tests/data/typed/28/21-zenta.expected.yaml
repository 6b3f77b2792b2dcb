army: rc-austrian
general: {"name": "Prince Eugene"}
battalias:
  - units: [2 x plug-bayonet-foot + grenadiers, socket-bayonet-foot]
  - units: [2 x cuirassiers + 4-stands, hussars]
