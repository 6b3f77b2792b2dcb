army: tudor-irish
general: {name: Hugh O'Neill}
battalias:
  - units: [2 x gallowglass, 2 x bonnachts, kern + javelins]
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
  - units: [2 x new-scots + bows, the-rising-out]
