army: ecw-new-model
points: 600
general: {"persona": "oliver-cromwell"}
battalias:
  - commander: {"name": "Thomas Pride"}
    units: [pikemen + reliable, pikemen, 3 x musketeers]
  - commander: {"name": "Henry Ireton"}
    units: [ironsides, 2 x cavalry]
