army: tudor-english
points: 500
general: {name: "Duke of Norfolk"}
battalias:
  - commander: {name: "Earl of Surrey"}
    units:
      - 2 x billmen
      - 2 x bowmen
  - commander: {name: "Lord Russell"}
    units:
      - pikemen + large
      - arquebusiers + muskets
      - medium-gun
  - commander: {name: "Lord Grey"}
    units:
      - demi-lances
      - 2 x border-horse
