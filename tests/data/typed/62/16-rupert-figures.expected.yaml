army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, 2 x musketeers, pikemen, 2 x musketeers, medium-gun]
    commander: {name: Sir Jacob Astley, rating: 8}
  - units: [lifeguard-cuirassiers, 3 x cavalry]
    commander: {persona: prince-rupert}
