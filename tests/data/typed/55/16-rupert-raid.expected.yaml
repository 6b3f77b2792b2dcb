army: ecw-royalist
points: 300
general: {persona: prince-rupert}
battalias:
- commander: general
  units: [2 x cavalry, lifeguard-cuirassiers, dragoons, storming-party + petard + grenades]
