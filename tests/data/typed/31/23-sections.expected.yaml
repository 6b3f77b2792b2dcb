# unread: 11
army: tyw-imperial
points: 400
battalias:
  - units: [imperial-pikemen + elite, 2 x imperial-musketeers + small]
  - units: [2 x cuirassiers, cossacks]
