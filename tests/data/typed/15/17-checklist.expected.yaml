army: ecw-parliament
points: 450
general: {"name": "Lord Brooke", "rating": 7}
battalias:
  - units: [pikemen + small, 2 x musketeers + small, storming-party + elite + grenades]
  - units: [2 x ironsides, dragoons]
    commander: {"persona": "oliver-cromwell"}
