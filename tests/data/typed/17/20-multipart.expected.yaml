army: ecw-royalist
points: 550
general: {"persona": "prince-rupert"}
battalias:
  - units: [2 x cavalry + galloper, dragoons]
    commander: {"name": "Byron"}
  - units: [pikemen, 2 x musketeers, commanded-shotte + large]
    commander: {"name": "Tillier"}
