# unread: 11
army: italian-wars-french
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots]
    commander: general
  - units: [2 x swiss-pikemen, heavy-gun]
