army: tudor-irish
points: 450
general: {name: "Hugh O’Neill", rating: 8}
battalias:
  - commander: {name: "Red Hugh O’Donnell"}
    units:
      - 2 x gallowglass
      - bonnachts + sword-and-shield
      - 2 x kern + javelins + skirmishers
      - new-scots + bows
  - commander: {name: "Hugh Maguire"}
    units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
