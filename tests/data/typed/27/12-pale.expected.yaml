army: tudor-english
points: 450
general: {"name": "Lord Mountjoy"}
battalias:
  - units: [2 x pikemen, arquebusiers + muskets, arquebusiers]
  - units: [2 x enlisted-irish-kern, demi-lances]
