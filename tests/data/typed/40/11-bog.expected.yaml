army: tudor-irish
battalias:
  - units: [2 x bonnachts, gallowglass, 2 x kern + javelins, the-rising-out + bows]
