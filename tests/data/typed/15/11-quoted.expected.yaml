army: tudor-irish
general: {"name": "Hugh O'Donnell"}
battalias:
  - units: [2 x new-scots + bows, gallowglass + pikes]
  - units: [3 x the-rising-out, scots-cavalry]
