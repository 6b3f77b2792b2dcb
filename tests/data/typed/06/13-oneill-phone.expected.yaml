army: tudor-irish
points: 500
general: {name: "hugh o'neill"}
battalias:
  - commander: {name: "hugh o'donnell"}
    units:
      - 2 x gallowglass
      - bonnachts + sword-and-shield
      - 2 x kern + skirmishers
      - new-scots + bows
  - commander: {name: "hugh maguire"}
    units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
