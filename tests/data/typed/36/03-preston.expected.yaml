army: ecw-new-model
general: {"persona": "oliver-cromwell"}
battalias:
  - commander: {"name": "John Lambert"}
    units: ["3 x cavalry", "dragoons"]
  - commander: {"name": "Thomas Pride"}
    units: ["pikemen + reliable", "2 x musketeers", "storming-party + grenades"]
