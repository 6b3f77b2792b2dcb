army: tudor-english
general: {"name": "Lord Mountjoy"}
battalias:
  - commander: {"name": "Sir George Carew"}
    units: [2 x pikemen, arquebusiers + muskets, arquebusiers]
  - commander: {"name": "Sir Richard Wingfield"}
    units: [demi-lances, 2 x border-horse]
