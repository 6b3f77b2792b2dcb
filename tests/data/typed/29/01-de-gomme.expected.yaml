army: ecw-royalist
general: {"persona": "king-charles-i"}
battalias:
  - commander: {"name": "Lord Astley"}
    units: [pikemen + kings-guard, 2 x musketeers, light-gun]
  - commander: {"name": "Sir Marmaduke Langdale"}
    units: [lifeguard-cuirassiers, 2 x cavalry]
