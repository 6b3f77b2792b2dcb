army: ecw-royalist
points: 700
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Lord Astley"}
    units:
      - pikemen + kings-guard
      - 2 x musketeers
      - commanded-shotte + large + firelocks
      - medium-gun
  - commander: {persona: prince-rupert}
    units:
      - lifeguard-cuirassiers
      - 3 x cavalry
  - commander: {name: "Sir George Lisle"}
    units:
      - pikemen + small
      - 2 x musketeers + small
      - 2 x clubmen
