army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, 2 x musketeers, pikemen, 2 x musketeers, pikemen + small, musketeers + small, light-gun]
    commander: {name: Sir Jacob Astley}
  - units: [lifeguard-cuirassiers, 3 x cavalry + galloper]
    commander: {name: Lord Wilmot}
