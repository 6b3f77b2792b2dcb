army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, 2 x musketeers, medium-gun]
    commander: {name: "Sir Jacob Astley"}
  - units: [2 x cavalry + galloper, dragoons]
    commander: {name: "Lord Wilmot"}
