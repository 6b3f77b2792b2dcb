army: tudor-irish
points: 500
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, gallowglass + pikes, 2 x bonnachts]
    commander: {name: Red Hugh O'Donnell}
  - units: [2 x kern + skirmishers + javelins, new-scots + bows, 2 x the-rising-out]
    commander: {name: Cormac MacBaron}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
