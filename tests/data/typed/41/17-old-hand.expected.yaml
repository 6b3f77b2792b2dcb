army: ecw-new-model
points: 600
general: {persona: oliver-cromwell}
battalias:
  - commander: {name: Ireton, rating: 8}
    units: [2 x ironsides, 2 x cavalry]
  - commander: {persona: philip-skippon}
    units: [pikemen + large + reliable, 2 x musketeers, medium-gun]
  - units: [commanded-shotte + firelocks, dragoons]
