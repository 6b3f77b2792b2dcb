army: ecw-royalist
points: 600
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, pikemen, 3 x musketeers, 2 x clubmen]
    commander: {name: Astley}
  - units: [3 x cavalry + galloper, lifeguard-cuirassiers]
    commander: {name: Wilmot}
