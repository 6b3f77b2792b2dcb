army: ecw-royalist
points: 500
general: {persona: king-charles-i}
battalias:
  - commander: {name: "Sir Jacob Astley"}
    units:
      - pikemen + large
      - 2 x musketeers
      - medium-gun
  - commander: {persona: prince-rupert}
    units:
      - 3 x cavalry
      - dragoons
