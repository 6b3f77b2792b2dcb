army: ecw-new-model
battalias:
  - {"units": ["pikemen", "2 x musketeers", "storming-party + grenades"]}
  - {"units": ["2 x cavalry"]}
