army: rc-austrian
points: 1000
battalias:
  - units:
      - 3 x plug-bayonet-foot
      - socket-bayonet-foot + grenadiers
      - light-artillery
  - units:
      - 2 x cuirassiers
      - dragoons
      - 2 x hussars + 3-stands
