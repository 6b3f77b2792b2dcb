# unread: 10
army: tyw-swedish
general: {"name": "Baner"}
battalias:
  - units: [veteran-pikemen, 2 x veteran-musketeers + elite, saxon-pikemen]
    commander: {"name": "Teuffel"}
  - units: [cuirassiers, 2 x light-cavalry]
    commander: {"name": "Tott"}
