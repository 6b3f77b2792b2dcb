army: fast-imperial
battalias:
  - units: ["3 x landsknechts", "blood-flag", "2 x skirmish-arquebusiers"]
  - units: ["2 x gendarmes", "2 x reiters", "2 x mounted-arquebusiers"]
