army: tudor-irish
battalias:
  - units: [gallowglass + pikes, 2 x new-scots + bows, 3 x the-rising-out]
    commander: {"name": "Red Hugh O'Donnell"}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {"name": "Hugh Maguire"}
