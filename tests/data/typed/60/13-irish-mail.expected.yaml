army: tudor-irish
points: 500
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, 2 x bonnachts, 2 x kern + javelins + skirmishers, new-scots + bows]
    commander: {name: Hugh O'Donnell}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
