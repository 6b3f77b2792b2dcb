# unread: 11
army: tyw-swedish
general: {"name": "Johan Baner"}
battalias:
  - units: [veteran-pikemen, 2 x veteran-musketeers, commanded-musket + large]
  - units: [cuirassiers, dragoons]
