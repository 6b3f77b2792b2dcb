# unread: 7
army: fast-french
points: 300
battalias:
  - commander: {name: "Bayard"}
    units:
      - 3 x gendarmes
      - 2 x lancers
      - stradiots
  - commander: {name: "La Palice"}
    units:
      - 2 x swiss-pikemen
      - 2 x crossbowmen
      - skirmish-crossbowmen
      - heavy-gun
