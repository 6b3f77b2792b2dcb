army: ecw-royalist
points: 600
general: {"persona": "king-charles-i"}
battalias:
  - commander: {"name": "Sir Jacob Astley"}
    units: [pikemen + kings-guard, 2 x musketeers, medium-gun]
  - commander: {"persona": "prince-rupert"}
    units: [3 x cavalry + galloper]
