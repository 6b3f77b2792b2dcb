army: tudor-irish
battalias:
  - units: [2 x bonnachts + sword-and-shield, gallowglass + pikes, 2 x new-scots + bows, the-rising-out]
