army: rc-austrian
general: {name: "Charles of Lorraine"}
battalias:
  - commander: {name: "Starhemberg"}
    units:
      - 2 x plug-bayonet-foot + 4-stands + grenadiers
      - socket-bayonet-foot
      - light-artillery
  - commander: {name: "Caprara"}
    units:
      - 2 x cuirassiers
      - hussars + 3-stands
      - dragoons
