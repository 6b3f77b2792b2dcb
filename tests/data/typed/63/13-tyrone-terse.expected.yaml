army: tudor-irish
points: 500
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, 2 x bonnachts, kern + javelins + skirmishers]
    commander: {name: Hugh Roe O'Donnell}
  - units: [2 x kern, new-scots + bows, 2 x the-rising-out]
    commander: {name: Cormac MacBaron}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
