army: ecw-new-model
points: 650
general: {persona: oliver-cromwell}
battalias:
  - units: [3 x cavalry]
    commander: {name: "Henry Ireton"}
  - units: [pikemen + reliable, pikemen, 3 x musketeers]
    commander: {name: "Thomas Pride"}
  - units: [storming-party + petard, mortar]
