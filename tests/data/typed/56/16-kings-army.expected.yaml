army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - commander: {name: Sir Jacob Astley}
    units: [pikemen + kings-guard, 2 x musketeers, commanded-shotte + firelocks]
  - commander: {persona: prince-rupert}
    units: [lifeguard-cuirassiers, 3 x cavalry]
