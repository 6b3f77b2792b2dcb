army: ecw-new-model
points: 600
general: {"persona": "oliver-cromwell"}
battalias:
  - commander: {"name": "Henry Ireton"}
    units:
      - ironsides
      - 2 x cavalry
  - units:
      - pikemen + reliable
      - 2 x musketeers
      - storming-party + petard
