army: notes-swedish
points: 450
general: {"name": "Johan Baner"}
battalias:
  - units: [2 x regiment + more-shot, musketeers]
  - units: [cuirassiers + large, dragoons]
    commander: {"name": "Stalhandske"}
