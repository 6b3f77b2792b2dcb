army: rc-austrian
battalias:
  - units:
      - 2 x socket-bayonet-foot
      - light-artillery
  - units:
      - 2 x cuirassiers
      - hussars
