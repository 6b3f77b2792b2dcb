army: notes-swedish
general: {"name": "Johan Banér"}
battalias:
  - commander: {"name": "Winckel"}
    units: [2 x regiment + more-shot, forlorn-hope]
  - units: [2 x cuirassiers, dragoons]
