army: fast-spanish
battalias:
  - units: [tercio, 2 x pikemen, 3 x arquebusiers]
  - units: [3 x lancers, 3 x jinetes]
