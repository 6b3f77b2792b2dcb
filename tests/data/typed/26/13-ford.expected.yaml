army: tudor-irish
general: {"name": "Hugh O'Neill"}
battalias:
  - commander: {"name": "Hugh O'Donnell"}
    units: [2 x gallowglass, 3 x kern + skirmishers]
  - commander: {"name": "Hugh Maguire"}
    units: [irish-cavalry + nobles, 2 x irish-horseboys]
