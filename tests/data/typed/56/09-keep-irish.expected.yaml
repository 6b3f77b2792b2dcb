army: tudor-irish
points: 500
general: {name: Hugh O’Neill, rating: 8}
battalias:
  - commander: general
    units: [2 x gallowglass, bonnachts + sword-and-shield, 2 x kern + javelins + skirmishers, new-scots + bows]
  - commander: {name: Hugh Maguire}
    units: [irish-cavalry + nobles, irish-cavalry, 2 x irish-horseboys]
