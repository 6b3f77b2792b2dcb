army: tudor-irish
battalias:
  - units: ["gallowglass + pikes", "2 x bonnachts", "new-scots + bows", "2 x the-rising-out"]
