army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Sir Jacob Astley"}
    units:
      - pikemen + kings-guard
      - pikemen + small
      - 4 x musketeers
  - commander: {persona: prince-rupert}
    units:
      - lifeguard-cuirassiers
      - 3 x cavalry + galloper
  - commander: {name: "Sir George Lisle"}
    units:
      - commanded-shotte + firelocks
      - 2 x clubmen
