army: notes-swedish
points: 600
general: {name: Gustavus Adolphus}
battalias:
  - commander: {name: Sir John Hepburn}
    units: [regiment + more-shot, regiment, forlorn-hope]
  - commander: {name: Winckel}
    units: [regiment + few-pikes, musketeers]
  - commander: {name: Gustav Horn}
    units: [2 x cuirassiers + large, dragoons + muskets]
