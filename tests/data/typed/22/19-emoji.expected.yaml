army: fast-spanish
battalias:
  - units: [2 x tercio, 2 x sword-and-buckler, 2 x jinetes]
  - units: [gendarmes, 2 x lancers, 3 x mounted-arquebusiers]
