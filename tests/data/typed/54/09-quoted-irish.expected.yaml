army: tudor-irish
points: 500
general: {name: "Hugh O'Neill", rating: 9}
battalias:
  - commander: general
    units:
      - 2 x gallowglass
      - 2 x bonnachts + sword-and-shield
      - 3 x kern + javelins + skirmishers
  - commander: {name: "Hugh Maguire"}
    units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
