army: ecw-parliament
points: 500
general: {"persona": "earl-of-essex"}
battalias:
  - units: ["pikemen", "2 x musketeers", "2 x clubmen"]
  - commander: {"name": "Sir William Balfour"}
    units: ["cuirassiers", "2 x cavalry + carbines"]
