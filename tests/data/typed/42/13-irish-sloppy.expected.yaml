army: tudor-irish
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, gallowglass + pikes, bonnachts + sword-and-shield, 2 x kern + skirmishers]
    commander: {name: Red Hugh O'Donnell}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
  - units: [2 x new-scots + bows, 3 x the-rising-out]
