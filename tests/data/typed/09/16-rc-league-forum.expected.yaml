army: rc-league
points: 1000
general: {name: "Count Tilly"}
battalias:
  - units:
      - tercio + attached-shot
      - 2 x pike-and-shot + p2s2
      - musketeers
  - commander: {name: "Pappenheim"}
    units:
      - cuirassiers + 4-stands
      - reiters
      - 2 x croats
  - units:
      - heavy-artillery
      - light-artillery
