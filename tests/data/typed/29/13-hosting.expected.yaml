army: tudor-irish
general: {"name": "Shane O'Neill"}
battalias:
  - commander: "general"
    units: [gallowglass + pikes, 2 x bonnachts, 2 x the-rising-out, new-scots + bows]
