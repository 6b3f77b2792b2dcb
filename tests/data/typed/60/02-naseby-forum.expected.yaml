army: ecw-new-model
points: 700
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [pikemen + reliable, pikemen, 4 x musketeers, medium-gun]
    commander: {persona: philip-skippon}
  - units: [2 x ironsides, 2 x cavalry, dragoons]
    commander: {persona: oliver-cromwell}
