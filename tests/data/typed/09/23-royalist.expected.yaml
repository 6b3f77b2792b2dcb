army: ecw-royalist
points: 600
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Lord Astley"}
    units:
      - pikemen + kings-guard
      - pikemen
      - 4 x musketeers
      - light-gun
  - commander: {persona: prince-rupert}
    units:
      - lifeguard-cuirassiers
      - 3 x cavalry
      - dragoons
