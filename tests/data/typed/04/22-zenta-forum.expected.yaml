army: rc-austrian
points: 1000
general: {name: "Prince Eugene"}
battalias:
  - units:
      - 3 x plug-bayonet-foot + pike-stand
      - socket-bayonet-foot + grenadiers
  - units:
      - 2 x cuirassiers
      - dragoons
      - hussars + 3-stands
