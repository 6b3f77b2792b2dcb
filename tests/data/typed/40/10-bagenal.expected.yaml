army: tudor-english
general: {"name": "Lord Mountjoy"}
battalias:
  - units: [2 x pikemen, arquebusiers + muskets, arquebusiers]
    commander: {"name": "Sir Richard Wingfield"}
  - units: [2 x border-horse, demi-lances]
