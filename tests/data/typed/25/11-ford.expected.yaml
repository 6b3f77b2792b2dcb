army: tudor-irish
battalias:
  - units: [2 x bonnachts, new-scots + muskets]
  - units: [2 x kern + skirmishers, the-rising-out]
