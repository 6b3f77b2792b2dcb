army: tudor-irish
points: 500
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, 2 x kern + javelins + skirmishers, bonnachts, new-scots + muskets]
    commander: {name: Hugh Roe O'Donnell}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
  - units: [3 x the-rising-out]
