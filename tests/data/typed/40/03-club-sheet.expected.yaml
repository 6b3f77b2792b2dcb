army: ecw-new-model
general: {"persona": "oliver-cromwell"}
battalias:
  - units: [2 x pikemen, 4 x musketeers]
    commander: {"name": "Thomas Pride"}
  - units: [2 x ironsides, dragoons]
    commander: {"name": "Henry Ireton"}
