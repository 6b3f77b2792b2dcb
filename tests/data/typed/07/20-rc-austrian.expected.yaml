army: rc-austrian
points: 1000
battalias:
  - units:
      - 2 x plug-bayonet-foot + 4-stands + grenadiers
      - socket-bayonet-foot
      - light-artillery
  - units:
      - 2 x cuirassiers
      - hussars + 3-stands
      - dragoons
