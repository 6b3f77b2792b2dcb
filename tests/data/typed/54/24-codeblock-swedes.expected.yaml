army: notes-swedish
points: 500
general: {name: "Johan Baner"}
battalias:
  - units:
      - 2 x regiment + more-shot
      - musketeers
      - 2 x light-field-gun
  - commander: {name: "Ake Tott"}
    units:
      - cuirassiers + large
      - dragoons + muskets
