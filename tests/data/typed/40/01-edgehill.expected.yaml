army: ecw-royalist
general: {"persona": "king-charles-i"}
battalias:
  - units: [pikemen + kings-guard, 2 x musketeers]
    commander: {"name": "Sir Jacob Astley"}
  - units: [3 x cavalry, dragoons]
    commander: {"persona": "prince-rupert"}
