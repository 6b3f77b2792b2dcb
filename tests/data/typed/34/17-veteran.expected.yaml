army: tudor-english
general: {"name": "Earl of Surrey"}
battalias:
  - units:
      - 2 x billmen
      - bowmen
      - light-gun
  - units:
      - pikemen
      - arquebusiers + muskets
  - units:
      - 3 x border-horse
    commander: {"name": "Lord Dacre"}
