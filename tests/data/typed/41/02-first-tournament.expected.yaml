army: ecw-new-model
points: 500
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: philip-skippon}
    units: [pikemen, 2 x musketeers, light-gun]
  - commander: {persona: oliver-cromwell}
    units: [2 x ironsides, cavalry, dragoons]
