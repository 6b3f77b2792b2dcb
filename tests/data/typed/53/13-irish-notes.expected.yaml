army: tudor-irish
points: 450
general: {name: Hugh O’Neill, rating: 9}
battalias:
  - units: [2 x gallowglass, 2 x kern + javelins + skirmishers, new-scots + muskets, the-rising-out]
    commander: {name: Red Hugh O’Donnell}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
