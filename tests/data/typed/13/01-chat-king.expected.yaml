army: ecw-royalist
points: 500
general: {"persona": "king-charles-i"}
battalias:
  - units: ["pikemen + kings-guard", "2 x musketeers"]
  - units: ["lifeguard-cuirassiers", "2 x cavalry"]
