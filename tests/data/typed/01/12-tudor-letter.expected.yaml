army: tudor-english
points: 500
general: {name: "Sir Henry Bagenal", rating: 8}
battalias:
  - commander: {name: "Sir Richard Percy"}
    units:
      - 2 x billmen
      - 2 x bowmen
      - light-gun
  - commander: {name: "Sir Thomas Wingfield"}
    units:
      - pikemen
      - arquebusiers + muskets
      - enlisted-irish-kern
  - commander: {name: "Sir Calisthenes Brooke"}
    units:
      - demi-lances
      - 2 x border-horse
