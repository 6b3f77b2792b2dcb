army: ecw-royalist
points: 500
general: {"persona": "king-charles-i"}
battalias:
  - units: [pikemen, 2 x musketeers, light-gun]
  - units: [3 x cavalry]
    commander: {"persona": "prince-rupert"}
