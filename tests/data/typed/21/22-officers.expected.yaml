army: ecw-royalist
battalias:
  - units: [lifeguard-cuirassiers, 2 x cavalry]
    commander: {name: "Lord Byron"}
  - units: [pikemen + elite, 2 x musketeers, clubmen]
    commander: {name: "George Lisle"}
