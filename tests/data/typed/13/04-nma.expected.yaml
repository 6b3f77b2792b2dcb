army: ecw-new-model
general: {"persona": "oliver-cromwell"}
battalias:
  - commander: "general"
    units: ["3 x ironsides"]
  - units: ["pikemen + reliable", "2 x musketeers", "mortar"]
