army: tudor-irish
general: {"name": "Red Hugh O'Donnell"}
battalias:
  - units: [gallowglass + pikes, 2 x new-scots + bows, 2 x the-rising-out]
  - units: [irish-cavalry, scots-cavalry]
