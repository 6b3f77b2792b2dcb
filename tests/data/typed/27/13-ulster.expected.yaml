# unread: 10
army: tudor-irish
battalias:
  - units: [2 x bonnachts, gallowglass + pikes, new-scots + bows]
  - units: [3 x the-rising-out]
