army: ecw-royalist
points: 500
battalias:
  - units: [pikemen + large, 2 x musketeers, light-gun]
  - units: [3 x cavalry + galloper, dragoons]
    commander: {persona: prince-rupert}
