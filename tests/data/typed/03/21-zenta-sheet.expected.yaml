army: rc-austrian
points: 1000
battalias:
  - units:
      - 2 x plug-bayonet-foot + pike-stand
      - socket-bayonet-foot + 4-stands + grenadiers
      - light-artillery
  - units:
      - 2 x cuirassiers
      - dragoons
      - 2 x hussars + 3-stands
