army: fast-imperial
general: {"name": "Pescara"}
battalias:
  - {"units": ["2 x pikemen", "4 x skirmish-arquebusiers"]}
  - {"units": ["2 x gendarmes", "2 x lancers", "2 x mounted-arquebusiers"]}
