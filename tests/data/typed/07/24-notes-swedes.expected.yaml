army: notes-swedish
points: 550
general: {name: "Johan Banér"}
battalias:
  - commander: {name: "Maximilian Teuffel"}
    units:
      - 2 x regiment + more-shot
      - musketeers
  - commander: {name: "Åke Tott"}
    units:
      - 3 x cuirassiers
      - mounted-arquebusiers
      - dragoons
