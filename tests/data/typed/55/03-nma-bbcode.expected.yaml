army: ecw-new-model
points: 750
general: {persona: sir-thomas-fairfax}
battalias:
- commander: {persona: oliver-cromwell}
  units: [2 x ironsides, cavalry, dragoons]
- commander: {persona: philip-skippon}
  units: [pikemen + reliable, pikemen, 2 x musketeers + reliable, 2 x musketeers, commanded-shotte + firelocks, medium-gun]
