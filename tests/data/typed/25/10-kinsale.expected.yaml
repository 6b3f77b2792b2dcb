army: tudor-english
general: {"name": "Mountjoy"}
battalias:
  - units: [2 x pikemen, 2 x arquebusiers + muskets]
  - units: [2 x border-horse, demi-lances]
