army: tudor-irish
points: 450
general: {"name": "Hugh O'Neill"}
battalias:
  - commander: {"name": "Hugh O'Donnell"}
    units: [2 x gallowglass, 2 x kern + skirmishers]
  - commander: {"name": "Hugh Maguire"}
    units: [irish-cavalry + nobles, 2 x irish-horseboys]
