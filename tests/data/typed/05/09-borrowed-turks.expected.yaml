# unread: 11
army: ottoman
general: {name: "kara mustafa"}
battalias:
  - units:
      - 3 x janissaries
      - heavy-gun
  - units:
      - 3 x tartars
  - units:
      - 4 x azabs
