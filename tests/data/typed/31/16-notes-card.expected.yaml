army: notes-imperial
points: 500
general: {name: "Tilly"}
battalias:
  - units: [2 x regiment + more-pikes, musketeers]
    commander: {name: "Furstenberg"}
  - units: [2 x cuirassiers + large, lancers]
    commander: {name: "Cronberg"}
