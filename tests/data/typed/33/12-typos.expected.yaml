# unread: 5
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units:
      - 3 x highlanders
  - units:
      - 2 x gordon-horse
      - light-gun
