army: ecw-parliament
points: 500
general: {"persona": "earl-of-essex"}
battalias:
  - units: [cuirassiers + lifeguard, 2 x cavalry]
    commander: {"name": "Sir William Balfour"}
  - units: [pikemen + large, 2 x musketeers, medium-gun]
