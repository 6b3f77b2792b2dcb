army: tudor-irish
battalias:
  - {"units": ["2 x bonnachts", "2 x the-rising-out + bows", "new-scots + muskets", "scots-cavalry"]}
