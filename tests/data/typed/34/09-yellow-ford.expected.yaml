# unread: 7
army: tudor-irish
general: {"name": "Hugh O'Neill"}
battalias:
  - units:
      - 2 x bonnachts
      - gallowglass + pikes
  - units:
      - irish-cavalry
      - 2 x irish-horseboys
    commander: {"name": "Hugh Maguire"}
