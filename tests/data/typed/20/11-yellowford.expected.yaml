army: tudor-irish
general: {name: "Hugh O'Neill"}
battalias:
  - units: [irish-cavalry + nobles, 2 x irish-horseboys]
    commander: {name: "Hugh Maguire"}
  - units: [2 x gallowglass, 2 x kern + javelins, new-scots + bows]
    commander: {name: "Hugh O'Donnell"}
