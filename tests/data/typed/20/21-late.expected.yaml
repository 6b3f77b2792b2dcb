army: ecw-royalist
points: 400
battalias:
  - units: [3 x cavalry]
    commander: {persona: prince-rupert}
  - units: [pikemen, 2 x musketeers]
