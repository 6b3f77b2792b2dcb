army: notes-swedish
points: 500
general: {name: Gustav Horn}
battalias:
  - units: [2 x regiment + more-shot, 2 x light-field-gun]
    commander: {name: Winckel}
  - units: [2 x cuirassiers, mounted-arquebusiers, dragoons + muskets]
    commander: {name: Stalhandske}
