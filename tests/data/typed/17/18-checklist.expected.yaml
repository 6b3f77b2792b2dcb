army: ecw-new-model
general: {"persona": "oliver-cromwell"}
battalias:
  - units: [3 x ironsides]
    commander: "general"
  - units: [2 x pikemen, 4 x musketeers, heavy-gun]
    commander: {"name": "Thomas Pride"}
