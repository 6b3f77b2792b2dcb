army: ecw-parliament
general: {"persona": "earl-of-essex"}
battalias:
  - units: [2 x pikemen, 4 x musketeers]
    commander: {"name": "Skippon"}
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
    commander: {"name": "Balfour"}
