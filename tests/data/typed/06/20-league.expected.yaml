army: rc-league
points: 1000
general: {name: "Count Tilly"}
battalias:
  - commander: {name: "Otto von Fugger"}
    units:
      - tercio + attached-shot
      - 2 x pike-and-shot + p2s2
      - musketeers + 4-stands
      - light-artillery
  - commander: {name: "Pappenheim"}
    units:
      - cuirassiers + 4-stands
      - reiters
      - 2 x croats + 3-stands
