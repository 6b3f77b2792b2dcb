army: ecw-new-model
points: 400
battalias:
  - units: ["pikemen", "2 x musketeers", "light-gun"]
  - units: ["2 x cavalry", "dragoons"]
