army: notes-imperial
battalias:
  - units: [2 x regiment, musketeers]
  - units: [2 x cuirassiers, lancers]
