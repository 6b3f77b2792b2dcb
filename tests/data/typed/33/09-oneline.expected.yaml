army: tudor-irish
battalias:
  - units:
      - 2 x gallowglass
      - 3 x kern + skirmishers
      - irish-cavalry + nobles
