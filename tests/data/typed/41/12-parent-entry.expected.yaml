army: ecw-parliament
general: {persona: earl-of-essex}
battalias:
  - units: [2 x pikemen, 2 x musketeers, musketeers + small, clubmen]
  - units: [cuirassiers + lifeguard, cavalry + carbines, dragoons]
