# unread: 7
army: notes-imperial
general: {name: "Gallas"}
battalias:
  - units: [regiment + large, arquebus-regiment]
  - units: [2 x mounted-arquebusiers, croats]
