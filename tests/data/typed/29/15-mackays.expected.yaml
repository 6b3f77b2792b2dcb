# unread: 11
army: tyw-swedish
general: {"name": "Gustav Horn"}
battalias:
  - commander: {"name": "John Hepburn"}
    units: [veteran-pikemen + elite, 2 x veteran-musketeers, commanded-musket]
  - units: [2 x cuirassiers, dragoons]
