army: ecw-parliament
general: {persona: william-waller}
battalias:
  - units: [pikemen, musketeers, musketeers, storming-party + elite, 2 x clubmen]
    commander: general
