army: ecw-new-model
battalias:
  - units: [pikemen, 2 x musketeers + reliable, storming-party + elite + grenades]
    commander: {name: "Sir Hardress Waller"}
  - units: [ironsides, 2 x cavalry]
    commander: {name: "Henry Ireton"}
