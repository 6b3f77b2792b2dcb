army: ecw-parliament
general: {"persona": "earl-of-essex"}
battalias:
  - commander: {"name": "Sir John Meldrum"}
    units: [pikemen + large, 2 x musketeers]
  - commander: {"name": "Sir William Balfour"}
    units: [cuirassiers + lifeguard, 2 x cavalry]
