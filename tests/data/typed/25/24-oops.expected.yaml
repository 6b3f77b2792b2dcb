army: ecw-royalist
general: {persona: prince-rupert}
battalias:
  - commander: general
    units: [lifeguard-cuirassiers, 2 x cavalry]
  - units: [pikemen + small, 2 x commanded-shotte, clubmen]
