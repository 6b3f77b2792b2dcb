army: tudor-irish
points: 400
battalias:
  - units: [2 x bonnachts, gallowglass + pikes, 2 x the-rising-out]
  - units: [scots-cavalry, irish-cavalry]
