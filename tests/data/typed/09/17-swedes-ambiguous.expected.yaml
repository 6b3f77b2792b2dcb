# unread: 8
army: tyw-swedish
points: 500
general: {name: "Gustav Horn", rating: 8}
battalias:
  - units:
      - veteran-pikemen + guard
      - 3 x veteran-musketeers
      - light-gun
  - commander: {name: "Ake Tott"}
    units:
      - cuirassiers
      - 2 x harquebusiers
      - dragoons
