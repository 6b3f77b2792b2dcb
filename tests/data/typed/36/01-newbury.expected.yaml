army: ecw-parliament
points: 450
general: {"persona": "earl-of-essex"}
battalias:
  - units: ["2 x pikemen", "3 x musketeers"]
  - units: ["2 x cavalry + carbines", "dragoons"]
