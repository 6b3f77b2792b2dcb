army: fast-imperial
general: {"name": "Charles de Bourbon"}
battalias:
  - commander: {"name": "Frundsberg"}
    units: [3 x landsknechts, blood-flag, 2 x skirmish-arquebusiers]
  - commander: {"name": "Salm"}
    units: [2 x gendarmes, 2 x reiters, 2 x mounted-arquebusiers]
