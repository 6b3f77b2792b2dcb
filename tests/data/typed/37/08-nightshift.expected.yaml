army: tudor-irish
general: {"name": "Hugh O'Neill"}
battalias:
  - {"units": ["2 x gallowglass", "3 x kern + skirmishers"]}
  - {"units": ["irish-cavalry + nobles", "2 x irish-horseboys"]}
