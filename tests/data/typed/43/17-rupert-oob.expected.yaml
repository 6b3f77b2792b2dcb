army: ecw-royalist
points: 700
general: {"persona": "king-charles-i"}
battalias:
  - units: ["pikemen + kings-guard", "2 x musketeers", "pikemen + small", "2 x musketeers + small", "commanded-shotte + firelocks"]
    commander: {"name": "Sir Jacob Astley"}
  - units: ["lifeguard-cuirassiers", "2 x cavalry + carbines", "dragoons"]
    commander: {"name": "Lord Wilmot"}
