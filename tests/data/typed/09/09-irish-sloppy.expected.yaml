army: tudor-irish
points: 450
general: {name: "Hugh O'Neill"}
battalias:
  - commander: {name: "Hugh Roe O'Donnell"}
    units:
      - 2 x gallowglass
      - 2 x bonnachts + sword-and-shield
      - 2 x kern + javelins
  - units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
      - new-scots + bows
      - 3 x the-rising-out
