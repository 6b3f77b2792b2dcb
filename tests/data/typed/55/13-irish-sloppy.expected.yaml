army: tudor-irish
points: 500
general: {name: "Hugh O'Neill"}
battalias:
- commander: {name: "Red Hugh O'Donnell"}
  units: [2 x gallowglass, bonnachts + sword-and-shield, 2 x kern + javelins + skirmishers, new-scots + bows]
- commander: {name: Hugh Maguire}
  units: [irish-cavalry + nobles, 2 x irish-horseboys]
