army: tudor-irish
points: 450
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, bonnachts + sword-and-shield, 2 x kern + javelins + skirmishers]
    commander: general
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: Hugh Maguire}
