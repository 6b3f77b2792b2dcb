army: tudor-irish
general: {name: Hugh O'Neill}
battalias:
  - commander: general
    units: [2 x gallowglass + pikes, 2 x bonnachts, 2 x kern + skirmishers]
  - commander: {name: Red Hugh O'Donnell}
    units: [irish-cavalry + nobles, 2 x irish-horseboys, new-scots + bows]
