army: tudor-irish
points: 400
general: {"name": "Hugh O'Neill"}
battalias:
  - units: [2 x gallowglass, 2 x kern + skirmishers, bonnachts]
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
