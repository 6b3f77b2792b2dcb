army: notes-swedish
battalias:
  - units: [2 x regiment + more-shot, forlorn-hope + muskets, 2 x light-field-gun]
    commander: {name: Winckel}
  - units: [4 x mixed-company]
    commander: {name: Hepburn}
  - units: [2 x cuirassiers, dragoons + muskets]
    commander: {name: Baner}
