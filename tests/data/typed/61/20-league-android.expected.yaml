army: rc-league
points: 1000
general: {name: "Tilly"}
battalias:
  - commander: {name: "Aldringen"}
    units:
      - tercio + attached-shot
      - 2 x pike-and-shot + p2s2
      - musketeers + 4-stands
  - commander: {name: "Pappenheim"}
    units:
      - 2 x cuirassiers
      - reiters + 5-stands
      - croats
