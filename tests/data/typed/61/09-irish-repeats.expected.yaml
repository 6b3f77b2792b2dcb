army: tudor-irish
general: {name: "Hugh O’Neill", rating: 9}
battalias:
  - commander: general
    units:
      - gallowglass
      - gallowglass + pikes
      - bonnachts + sword-and-shield
      - 2 x kern
      - kern + javelins + skirmishers
  - commander: {name: "Hugh Maguire"}
    units:
      - irish-cavalry + nobles
      - 2 x irish-horseboys
