army: fast-spanish
battalias:
  - units: [2 x tercio, sword-and-buckler, 2 x skirmish-arquebusiers, light-gun]
  - units: [gendarmes, 2 x lancers, 3 x jinetes]
