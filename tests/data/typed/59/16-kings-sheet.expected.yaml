army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Sir Jacob Astley"}
    units:
      - pikemen + kings-guard
      - 2 x musketeers
      - commanded-shotte + large
  - commander: {name: "Lord Wilmot"}
    units:
      - lifeguard-cuirassiers
      - 2 x cavalry + carbines
      - dragoons
