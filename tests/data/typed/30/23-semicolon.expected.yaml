# unread: 7
army: tyw-swedish
battalias:
  - units: [saxon-pikemen, 2 x saxon-musketeers]
  - units: [2 x harquebusiers, cuirassiers]
