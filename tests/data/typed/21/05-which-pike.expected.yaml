# unread: 7
army: tyw-swedish
general: {name: "Johan Banér"}
battalias:
  - units: [2 x veteran-musketeers, 2 x saxon-musketeers, light-gun]
  - units: [cuirassiers, 2 x harquebusiers]
