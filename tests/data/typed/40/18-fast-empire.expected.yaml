army: fast-imperial
general: {"name": "Pescara"}
battalias:
  - units: [3 x landsknechts, blood-flag, 2 x arquebusiers]
  - units: [2 x gendarmes, 2 x reiters, 2 x stradiots]
