army: tudor-english
general: {"name": "Lord Mountjoy"}
battalias:
  - {"units": ["2 x pikemen", "2 x arquebusiers + muskets"]}
  - {"units": ["2 x enlisted-irish-kern", "swordsmen"]}
  - {"units": ["2 x demi-lances"]}
