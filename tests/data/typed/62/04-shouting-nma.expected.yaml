army: ecw-new-model
points: 750
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [ironsides, ironsides, dragoons]
    commander: {persona: oliver-cromwell}
  - units: [2 x pikemen, 4 x musketeers, storming-party + grenades + petard, mortar]
    commander: {persona: philip-skippon}
