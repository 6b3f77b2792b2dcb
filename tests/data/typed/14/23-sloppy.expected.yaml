army: fast-imperial
battalias:
  - units: [3 x landsknechts, blood-flag, 2 x halberdiers]
  - units: [4 x reiters, 2 x mounted-arquebusiers]
