# unread: 12
army: italian-wars-french
general: {persona: francis-i}
battalias:
  - commander: {name: "Bayard"}
    units:
      - 2 x gendarmes-dordonnance
      - stradiots + lances
  - commander: {name: "Fleuranges"}
    units:
      - 4 x swiss-pikemen
      - swiss-arquebusiers
      - 2 x heavy-gun
