army: ecw-royalist
points: 550
general: {"persona": "king-charles-i"}
battalias:
  - units: [lifeguard-cuirassiers, 3 x cavalry]
    commander: {"persona": "prince-rupert"}
  - units: [pikemen + kings-guard, 2 x musketeers]
    commander: {"name": "Lord Astley"}
