army: notes-swedish
points: 500
general: {name: "Johan Banér"}
battalias:
  - commander: {name: "Winckel"}
    units:
      - 2 x regiment + more-shot
      - musketeers
      - light-field-gun
  - commander: {name: "Åke Tott"}
    units:
      - 2 x cuirassiers
      - dragoons + muskets
