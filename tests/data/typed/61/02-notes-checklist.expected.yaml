army: ecw-new-model
points: 700
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: philip-skippon}
    units:
      - pikemen + large + reliable
      - pikemen
      - 4 x musketeers
      - light-gun
  - commander: {persona: oliver-cromwell}
    units:
      - 2 x ironsides
      - 2 x cavalry
      - dragoons
