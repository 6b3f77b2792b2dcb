army: tudor-english
points: 600
general: {"name": "Sir Henry Bagenal", "rating": 8}
battalias:
  - units: ["pikemen + large", "arquebusiers + muskets", "billmen", "2 x bowmen"]
    commander: {"name": "Sir Richard Percy"}
  - units: ["demi-lances", "2 x border-horse"]
    commander: {"name": "Sir Calisthenes Brooke"}
