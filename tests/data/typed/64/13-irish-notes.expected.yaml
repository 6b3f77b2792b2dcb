army: tudor-irish
general: {name: Hugh O’Neill}
battalias:
  - units: [2 x gallowglass, bonnachts + sword-and-shield, 2 x kern + javelins + skirmishers, new-scots + bows]
    commander: {name: Red Hugh O’Donnell}
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
