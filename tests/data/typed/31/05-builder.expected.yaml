army: ecw-royalist
points: 600
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, 2 x musketeers]
    commander: {name: "Sir Jacob Astley"}
  - units: [lifeguard-cuirassiers, 2 x cavalry + carbines]
    commander: {name: "Lord Wilmot"}
