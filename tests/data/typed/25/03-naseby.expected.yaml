army: ecw-new-model
general: {"persona": "oliver-cromwell"}
battalias:
  - commander: {"name": "Ireton"}
    units: [3 x cavalry, dragoons]
  - units: [pikemen + reliable, 2 x musketeers, mortar]
