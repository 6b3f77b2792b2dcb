army: ecw-new-model
battalias:
  - units: [pikemen + large, 2 x musketeers, storming-party + grenades + petard]
  - units: [3 x cavalry]
