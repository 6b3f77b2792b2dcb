army: ecw-new-model
points: 500
battalias:
  - units: [pikemen + large, 2 x musketeers, storming-party + elite + grenades]
  - units: [3 x cavalry]
