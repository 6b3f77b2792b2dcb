army: tudor-english
points: 550
general: {name: "Sir Henry Bagenal"}
battalias:
  - commander: {name: "Sir Richard Percy"}
    units:
      - pikemen
      - arquebusiers + muskets
      - billmen
      - light-gun
  - commander: {name: "Sir Thomas Wingfield"}
    units:
      - pikemen + large
      - arquebusiers + small
      - 2 x bowmen
      - enlisted-irish-kern
  - commander: {name: "Sir Calisthenes Brooke"}
    units:
      - demi-lances
      - 2 x border-horse
