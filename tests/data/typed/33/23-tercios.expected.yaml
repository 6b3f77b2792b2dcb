army: notes-imperial
battalias:
  - units:
      - 2 x regiment + large
      - arquebusiers
  - units:
      - 2 x lancers
      - croats
