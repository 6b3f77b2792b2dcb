army: notes-imperial
points: 600
general: {name: Count Tilly}
battalias:
  - units: [regiment + large, arquebus-regiment, forlorn-hope, light-field-gun]
    commander: {name: Anholt}
  - units: [2 x cuirassiers, mounted-arquebusiers, croats]
    commander: {name: Lindelo}
