army: fast-imperial
points: 350
general: {"name": "Charles V"}
battalias:
  - commander: {"name": "Frundsberg"}
    units: [3 x landsknechts, blood-flag, 2 x arquebusiers]
  - commander: {"name": "Lannoy"}
    units: [2 x gendarmes, 2 x reiters, 2 x stradiots]
