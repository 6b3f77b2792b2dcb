army: ecw-parliament
general: {"persona": "earl-of-essex"}
battalias:
  - units: [pikemen, 2 x musketeers, medium-gun]
    commander: {"name": "Sir John Meldrum"}
  - units: [cuirassiers + lifeguard, 2 x cavalry]
    commander: {"name": "Sir William Balfour"}
