army: ecw-royalist
points: 500
general: {persona: king-charles-i}
battalias:
  - commander: {name: Earl of Lindsey}
    units: [pikemen + kings-guard, 2 x musketeers, storming-party + grenades + petard, mortar]
  - commander: {persona: prince-rupert}
    units: [lifeguard-cuirassiers, 2 x cavalry, dragoons]
