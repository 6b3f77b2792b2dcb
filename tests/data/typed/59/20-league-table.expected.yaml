army: rc-league
points: 1000
general: {name: "Tilly"}
battalias:
  - commander: {name: "Anholt"}
    units:
      - tercio + attached-shot
      - 2 x pike-and-shot + p2s2
      - musketeers
      - light-artillery
  - commander: {name: "Pappenheim"}
    units:
      - 2 x cuirassiers + 4-stands
      - reiters
      - croats + 3-stands
