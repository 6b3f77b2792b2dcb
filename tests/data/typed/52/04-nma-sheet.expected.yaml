army: ecw-new-model
points: 700
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: oliver-cromwell}
    units: [2 x ironsides, cavalry, dragoons]
  - commander: {persona: philip-skippon}
    units: [pikemen + large + reliable, pikemen, 2 x musketeers + reliable, 2 x musketeers, light-gun]
