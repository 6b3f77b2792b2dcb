army: ecw-new-model
points: 800
general: {persona: sir-thomas-fairfax}
battalias:
  - commander: {persona: philip-skippon}
    units:
      - 2 x pikemen + reliable
      - 2 x pikemen
      - 6 x musketeers
      - medium-gun
  - commander: {name: "Henry Ireton"}
    units:
      - 2 x ironsides
      - cavalry
      - dragoons
