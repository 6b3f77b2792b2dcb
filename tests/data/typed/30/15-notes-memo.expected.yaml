# unread: 9
army: notes-swedish
general: {name: "Johan Baner"}
battalias:
  - units: [2 x regiment + more-shot, forlorn-hope]
  - units: [2 x cuirassiers, dragoons + muskets]
