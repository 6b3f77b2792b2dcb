# unread: 5
army: ecw-montrose
battalias:
  - units:
      - 2 x highlanders
      - light-gun
  - units:
      - cavalry
      - gordon-horse
