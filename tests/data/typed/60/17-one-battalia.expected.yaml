army: ecw-new-model
points: 300
general: {persona: sir-thomas-fairfax}
battalias:
  - units: [pikemen, 2 x musketeers, storming-party + elite + grenades, mortar]
    commander: general
