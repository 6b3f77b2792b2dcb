army: ecw-parliament
points: 500
general: {persona: william-waller}
battalias:
  - units:
      - pikemen + large
      - 2 x musketeers
      - storming-party + petard + grenades
      - 2 x clubmen
  - units:
      - cuirassiers
      - 2 x cavalry
      - dragoons
