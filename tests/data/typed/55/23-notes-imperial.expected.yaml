army: notes-imperial
points: 650
general: {name: Bucquoy}
battalias:
- commander: {name: Tiefenbach}
  units: [regiment + more-pikes, regiment, arquebus-regiment + small, forlorn-hope, light-field-gun]
- commander: {name: Dampierre}
  units: [2 x cuirassiers, lancers, croats]
