# unread: 11
army: italian-wars-french
points: 600
general: {"name": "La Trémoille"}
battalias:
  - units: [gendarmes-dordonnance, 2 x mounted-arquebusiers]
    commander: {"name": "Bayard"}
  - units: [2 x landsknecht-pikemen, halberdiers]
