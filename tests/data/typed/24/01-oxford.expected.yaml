army: ecw-royalist
points: 600
general: {"persona": "king-charles-i"}
battalias:
  - commander: {"name": "Sir Jacob Astley"}
    units: [2 x pikemen, 4 x musketeers, light-gun]
  - commander: {"persona": "prince-rupert"}
    units: [3 x cavalry, dragoons]
