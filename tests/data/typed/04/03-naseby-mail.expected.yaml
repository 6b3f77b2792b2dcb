army: ecw-new-model
points: 750
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: philip-skippon}
    units:
      - 2 x pikemen
      - 4 x musketeers
      - medium-gun
  - commander: {persona: oliver-cromwell}
    units:
      - 2 x ironsides
      - cavalry
  - commander: {name: "Ireton"}
    units:
      - 2 x cavalry
      - dragoons
