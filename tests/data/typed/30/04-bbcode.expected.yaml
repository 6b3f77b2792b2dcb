army: ecw-new-model
points: 700
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [pikemen + reliable, pikemen, 3 x musketeers]
    commander: {persona: philip-skippon}
  - units: [2 x ironsides, 2 x cavalry]
    commander: {persona: oliver-cromwell}
