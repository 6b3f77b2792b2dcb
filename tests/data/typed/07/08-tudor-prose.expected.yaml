army: tudor-english
points: 600
general: {name: "Lord Mountjoy"}
battalias:
  - commander: {name: "Sir Henry Docwra"}
    units:
      - 2 x pikemen
      - 2 x arquebusiers
      - light-gun
  - commander: {name: "Sir Arthur Chichester"}
    units:
      - 2 x billmen
      - 3 x bowmen
  - units:
      - demi-lances
      - 2 x border-horse
