army: tudor-english
points: 500
general: {"name": "Lord Mountjoy"}
battalias:
  - units: [pikemen + large, 2 x arquebusiers + muskets, 2 x enlisted-irish-kern]
  - units: [demi-lances, 2 x border-horse]
