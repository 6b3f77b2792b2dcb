army: fast-spanish
points: 250
battalias:
  - units: ["tercio", "2 x pikemen", "2 x arquebusiers", "medium-gun"]
  - units: ["3 x lancers", "3 x jinetes"]
