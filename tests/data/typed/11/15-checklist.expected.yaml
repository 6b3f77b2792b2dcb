# unread: 7
army: tudor-irish
battalias:
  - units:
      - 2 x bonnachts + sword-and-shield
      - new-scots + muskets
      - 2 x the-rising-out
  - units:
      - scots-cavalry
      - irish-horseboys
