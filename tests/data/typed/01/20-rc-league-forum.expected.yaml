army: rc-league
points: 1000
general: {name: "Tilly"}
battalias:
  - commander: {name: "Anholt"}
    units:
      - tercio + attached-shot
      - 2 x pike-and-shot + p2s2
      - musketeers + 4-stands
  - commander: {name: "Pappenheim"}
    units:
      - cuirassiers + 4-stands
      - reiters
      - 2 x croats
  - units:
      - heavy-artillery
