army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - units: [pikemen + kings-guard, 2 x musketeers, storming-party + petard + grenades, medium-gun]
    commander: {name: Lord Lindsey}
  - units: [lifeguard-cuirassiers, 2 x cavalry, dragoons]
    commander: {persona: prince-rupert}
