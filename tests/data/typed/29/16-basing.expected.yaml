army: ecw-new-model
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - commander: {"name": "Thomas Rainsborough"}
    units: [storming-party + petard, storming-party + grenades, commanded-shotte]
  - units: [2 x heavy-gun, mortar]
  - units: [pikemen, 2 x musketeers]
