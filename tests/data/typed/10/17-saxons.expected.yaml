# unread: 6
army: tyw-swedish
general: {"name": "Gustav Horn", "rating": 9}
battalias:
  - units:
      - 2 x veteran-pikemen
      - 3 x veteran-musketeers
  - units:
      - 2 x harquebusiers
      - dragoons
