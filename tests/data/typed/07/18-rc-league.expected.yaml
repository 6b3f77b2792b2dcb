army: rc-league
points: 1200
general: {name: "Tilly"}
battalias:
  - commander: {name: "Count Anholt"}
    units:
      - tercio + attached-shot
      - 2 x pike-and-shot + p2s2
      - musketeers + 4-stands
      - light-artillery
  - commander: {name: "Pappenheim"}
    units:
      - 2 x cuirassiers
      - reiters + 6-stands
      - croats + 3-stands
