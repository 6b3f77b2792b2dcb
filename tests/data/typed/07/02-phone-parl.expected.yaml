army: ecw-parliament
points: 550
general: {persona: william-waller}
battalias:
  - units:
      - 2 x pikemen
      - 4 x musketeers
      - light-gun
  - commander: {persona: oliver-cromwell}
    units:
      - 2 x ironsides
      - dragoons
      - cavalry + carbines
