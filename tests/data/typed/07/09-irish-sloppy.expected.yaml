army: tudor-irish
points: 500
general: {name: "Hugh O'Neill"}
battalias:
  - units:
      - 2 x gallowglass
      - bonnachts + sword-and-shield
      - 2 x kern + skirmishers
  - commander: {name: "Hugh Roe O'Donnell"}
    units:
      - new-scots + bows
      - new-scots
      - 3 x the-rising-out
  - units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
