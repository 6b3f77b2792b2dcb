army: tudor-irish
general: {"name": "Red Hugh O'Donnell"}
battalias:
  - units: ["2 x bonnachts", "new-scots + bows"]
  - units: ["2 x kern + skirmishers", "the-rising-out"]
