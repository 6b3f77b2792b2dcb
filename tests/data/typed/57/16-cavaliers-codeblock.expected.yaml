army: ecw-royalist
points: 750
general: {persona: king-charles-i}
battalias:
  - units: [3 x cavalry, lifeguard-cuirassiers]
    commander: {persona: prince-rupert}
  - units: [pikemen + kings-guard, pikemen, 4 x musketeers, medium-gun]
    commander: {name: Astley}
  - units: [2 x cavalry, dragoons]
    commander: {name: Wilmot}
  - units: [storming-party + elite + grenades, 2 x clubmen]
    commander: {name: Byron}
