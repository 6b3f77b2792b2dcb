army: ecw-parliament
points: 500
general: {"name": "Lord Brooke", "rating": 8}
battalias:
  - units: [2 x pikemen, 3 x musketeers]
    commander: {"name": "John Hampden"}
  - units: [2 x cavalry + carbines, dragoons]
