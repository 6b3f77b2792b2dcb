army: tudor-irish
general: {"name": "Hugh O'Neill"}
battalias:
  - units: [2 x bonnachts, 2 x kern]
    commander: "general"
  - units: [gallowglass, new-scots + bows, irish-cavalry]
    commander: {"name": "Red Hugh O'Donnell"}
