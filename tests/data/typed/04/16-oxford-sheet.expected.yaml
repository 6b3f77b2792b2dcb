army: ecw-royalist
points: 550
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Sir Jacob Astley"}
    units:
      - pikemen + kings-guard
      - 2 x musketeers
      - storming-party + petard
  - commander: {name: "Lord Wilmot"}
    units:
      - lifeguard-cuirassiers
      - 2 x cavalry
