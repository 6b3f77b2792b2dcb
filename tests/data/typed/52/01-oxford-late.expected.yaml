army: ecw-royalist
points: 600
general: {persona: king-charles-i}
battalias:
  - commander: {name: Sir Jacob Astley}
    units: [pikemen + kings-guard, pikemen + large, 4 x musketeers, medium-gun]
  - commander: {name: Prince Maurice}
    units: [lifeguard-cuirassiers, 3 x cavalry + galloper, dragoons]
