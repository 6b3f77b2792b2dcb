army: ecw-new-model
points: 750
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: philip-skippon}
    units:
      - pikemen + reliable
      - pikemen
      - 4 x musketeers
      - commanded-shotte + firelocks
  - commander: {persona: oliver-cromwell}
    units:
      - 2 x ironsides
      - cavalry
      - dragoons
