# unread: 10
army: notes-swedish
points: 350
battalias:
  - units: ["regiment", "regiment + small", "musketeers"]
  - units: ["2 x mounted-arquebusiers"]
