army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - units: [lifeguard-cuirassiers, 3 x cavalry + galloper]
    commander: {persona: prince-rupert}
  - units: [pikemen + kings-guard, pikemen, 4 x musketeers, light-gun]
    commander: {name: Lord Astley}
  - units: [commanded-shotte + large + firelocks, 2 x clubmen]
