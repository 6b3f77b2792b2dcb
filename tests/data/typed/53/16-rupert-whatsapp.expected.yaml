army: ecw-royalist
points: 300
general: {persona: prince-rupert}
battalias:
  - units: [3 x cavalry, lifeguard-cuirassiers, dragoons]
    commander: general
