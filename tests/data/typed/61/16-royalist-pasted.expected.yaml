army: ecw-royalist
points: 750
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Jacob Astley"}
    units:
      - pikemen + kings-guard
      - 2 x musketeers
      - light-gun
  - commander: {persona: prince-rupert}
    units:
      - lifeguard-cuirassiers
      - 3 x cavalry + galloper
  - commander: {name: "Henry Washington"}
    units:
      - storming-party + petard + grenades
      - 2 x clubmen
