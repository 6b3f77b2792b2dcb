army: ecw-parliament
general: {persona: william-waller}
battalias:
  - units: [pikemen, 2 x musketeers, cavalry + carbines, storming-party + grenades + petard]
    commander: general
