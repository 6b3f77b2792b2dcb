army: ecw-new-model
points: 600
general: {"persona": "oliver-cromwell"}
battalias:
  - units: [3 x ironsides]
    commander: general
  - units: [pikemen + reliable, 3 x musketeers, storming-party + petard]
    commander: {"name": "Thomas Pride"}
