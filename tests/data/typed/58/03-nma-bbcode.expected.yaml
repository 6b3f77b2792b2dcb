army: ecw-new-model
points: 750
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [2 x ironsides, 2 x cavalry, dragoons]
    commander: {persona: oliver-cromwell}
  - units: [pikemen + reliable, pikemen, 2 x musketeers + reliable, 2 x musketeers, storming-party + petard + grenades, medium-gun]
    commander: {persona: philip-skippon}
