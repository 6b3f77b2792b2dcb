army: notes-swedish
points: 500
general: {name: Johan Baner}
battalias:
  - units: [2 x regiment + more-shot, light-field-gun]
    commander: {name: Winckel}
  - units: [4 x mixed-company, forlorn-hope]
    commander: {name: Hepburn}
  - units: [2 x cuirassiers, dragoons + muskets]
    commander: {name: Tott}
