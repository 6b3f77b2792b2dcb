army: rc-league
points: 1500
general: {"name": "Tilly"}
battalias:
  - units: ["tercio + p4s4", "tercio + attached-shot", "2 x pike-and-shot + p2s2", "light-artillery"]
    commander: {"name": "Fürstenberg"}
  - units: ["2 x cuirassiers + 4-stands", "reiters + 5-stands", "croats"]
    commander: {"name": "Pappenheim"}
