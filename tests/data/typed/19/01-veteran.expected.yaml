army: ecw-parliament
points: 600
general: {"persona": "earl-of-essex"}
battalias:
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
    commander: {"name": "Sir William Balfour"}
  - units: [pikemen, 2 x musketeers, light-gun]
    commander: {"name": "Sir John Meldrum"}
