army: tudor-english
points: 500
general: {"name": "Sir Henry Bagenal"}
battalias:
  - units: [2 x pikemen + large, arquebusiers + muskets, swordsmen]
  - units: [2 x enlisted-irish-kern, border-horse]
