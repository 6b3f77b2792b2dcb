# unread: 12
army: fast-imperial
battalias:
  - units: [3 x landsknechts, blood-flag, 2 x arquebusiers]
    commander: {name: "Frundsberg"}
  - units: [2 x gendarmes, 2 x reiters, 2 x stradiots]
    commander: {name: "Lannoy"}
