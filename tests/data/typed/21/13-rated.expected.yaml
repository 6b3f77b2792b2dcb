army: ecw-parliament
general: {name: "Lord Brooke", rating: 8}
battalias:
  - units: [pikemen, 2 x musketeers, commanded-shotte + firelocks]
    commander: {name: "John Hampden", rating: 8}
  - units: [2 x ironsides]
    commander: {persona: oliver-cromwell}
