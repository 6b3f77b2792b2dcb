army: notes-swedish
points: 500
general: {name: Johan Baner}
battalias:
  - units: [2 x regiment + more-shot, forlorn-hope]
  - units: [regiment, musketeers]
    commander: {name: John Hepburn}
  - units: [cuirassiers + large, mounted-arquebusiers, dragoons + muskets]
    commander: {name: Ake Tott}
