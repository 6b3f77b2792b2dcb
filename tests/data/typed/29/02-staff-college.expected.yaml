army: ecw-new-model
points: 700
general: {"persona": "oliver-cromwell"}
battalias:
  - commander: {"name": "John Lambert"}
    units: [2 x ironsides, cavalry]
  - commander: {"name": "George Monck"}
    units: [2 x pikemen + reliable, 4 x musketeers]
