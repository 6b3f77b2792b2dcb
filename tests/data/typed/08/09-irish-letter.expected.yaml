army: tudor-irish
general: {name: "Hugh O’Neill"}
battalias:
  - commander: {name: "Hugh O’Donnell"}
    units:
      - 2 x gallowglass
      - bonnachts + sword-and-shield
      - 2 x kern + javelins
  - commander: {name: "Hugh Maguire"}
    units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
