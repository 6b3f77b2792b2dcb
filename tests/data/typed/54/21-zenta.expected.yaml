army: rc-austrian
points: 1000
general: {name: "Prince Eugene"}
battalias:
  - units:
      - 3 x plug-bayonet-foot
      - socket-bayonet-foot + grenadiers
      - light-artillery
  - units:
      - 2 x cuirassiers
      - hussars + 4-stands
      - dragoons
