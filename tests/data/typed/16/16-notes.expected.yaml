army: notes-swedish
battalias:
  - units: [2 x regiment + more-shot, forlorn-hope]
    commander: {"name": "Brahe"}
  - units: [2 x cuirassiers, dragoons + muskets]
    commander: {"name": "Stalhandske"}
