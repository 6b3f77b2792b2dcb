army: ecw-parliament
points: 550
general: {"persona": "earl-of-essex"}
battalias:
  - commander: {"name": "Sir John Meldrum"}
    units: [pikemen + large, 2 x musketeers, light-gun]
  - commander: {"name": "Sir William Balfour"}
    units: [cuirassiers + lifeguard, 2 x cavalry]
