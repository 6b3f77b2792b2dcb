army: ecw-new-model
points: 800
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: oliver-cromwell}
    units:
      - 2 x ironsides
      - cavalry
      - dragoons
  - commander: {persona: philip-skippon}
    units:
      - 2 x pikemen + reliable
      - 4 x musketeers
      - storming-party + petard + grenades
      - mortar
