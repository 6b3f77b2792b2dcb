army: ecw-parliament
battalias:
  - units: ["2 x pikemen", "3 x musketeers", "light-gun"]
  - units: ["2 x cavalry", "dragoons"]
