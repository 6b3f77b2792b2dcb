army: tudor-english
points: 500
general: {"name": "Lord Mountjoy"}
battalias:
  - units: ["2 x pikemen", "arquebusiers + muskets", "arquebusiers"]
  - units: ["2 x enlisted-irish-kern", "enlisted-irish-gallowglass"]
  - units: ["3 x border-horse"]
