# unread: 4
army: ecw-new-model
battalias:
  - units: [pikemen, 2 x musketeers, storming-party + petard]
