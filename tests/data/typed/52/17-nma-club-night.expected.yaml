army: ecw-new-model
points: 250
general: {name: Thomas Rainsborough}
battalias:
  - commander: general
    units: [pikemen, 2 x musketeers, storming-party + petard + grenades, mortar]
