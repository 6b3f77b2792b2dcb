army: ecw-new-model
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [2 x ironsides, dragoons]
    commander: {persona: oliver-cromwell}
  - units: [2 x pikemen, 4 x musketeers]
    commander: {persona: philip-skippon}
