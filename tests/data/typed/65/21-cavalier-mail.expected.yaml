army: ecw-royalist
points: 700
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, pikemen, 4 x musketeers, light-gun]
    commander: {name: Sir Jacob Astley}
  - units: [lifeguard-cuirassiers, 2 x cavalry]
    commander: {persona: prince-rupert}
  - units: [2 x dragoons, commanded-shotte + large]
    commander: {name: Sir Arthur Aston}
