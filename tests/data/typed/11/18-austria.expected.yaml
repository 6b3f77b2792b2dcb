army: rc-austrian
battalias:
  - units:
      - 3 x plug-bayonet-foot + grenadiers
      - socket-bayonet-foot
  - units:
      - 2 x cuirassiers
      - hussars + 3-stands
