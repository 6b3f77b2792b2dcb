army: ecw-new-model
points: 700
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [2 x pikemen, 4 x musketeers, light-gun]
    commander: {persona: philip-skippon}
  - units: [2 x ironsides, cavalry, dragoons]
    commander: {persona: oliver-cromwell}
