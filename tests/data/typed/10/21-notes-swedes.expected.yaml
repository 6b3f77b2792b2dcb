army: notes-swedish
battalias:
  - commander: {"name": "Banér"}
    units:
      - 2 x regiment + more-shot
      - forlorn-hope
  - commander: {"name": "Tott"}
    units:
      - cuirassiers + large
      - dragoons + muskets
