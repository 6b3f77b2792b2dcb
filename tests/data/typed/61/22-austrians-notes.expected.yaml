# unread: 8
army: rc-austrian
points: 1000
general: {name: "Charles of Lorraine"}
battalias:
  - commander: {name: "Starhemberg"}
    units:
      - 2 x plug-bayonet-foot + pike-stand
      - socket-bayonet-foot + grenadiers
  - commander: {name: "Caprara"}
    units:
      - 2 x cuirassiers + 4-stands
      - dragoons
      - hussars
