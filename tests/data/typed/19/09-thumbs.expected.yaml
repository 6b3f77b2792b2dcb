army: ecw-royalist
points: 450
general: {"persona": "prince-rupert"}
battalias:
  - units: [3 x cavalry, lifeguard-cuirassiers]
    commander: "general"
  - units: [pikemen + elite, 2 x musketeers, 2 x clubmen]
