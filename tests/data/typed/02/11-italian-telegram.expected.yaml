# unread: 10
army: italian-wars-french
general: {persona: francis-i}
battalias:
  - commander: {name: "Bayard"}
    units:
      - 2 x gendarmes-dordonnance
      - stradiots + lances
  - commander: {name: "Fleuranges"}
    units:
      - 3 x swiss-pikemen
      - heavy-gun
