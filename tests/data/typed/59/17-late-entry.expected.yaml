army: ecw-parliament
points: 300
general: {persona: william-waller}
battalias:
  - commander: general
    units:
      - 2 x pikemen
      - 3 x musketeers
      - 2 x clubmen
      - storming-party + elite
      - light-gun
