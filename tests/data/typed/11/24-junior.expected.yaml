# unread: 5
army: fast-spanish
battalias:
  - units:
      - tercio
      - 2 x skirmish-crossbowmen
      - 2 x jinetes
      - heavy-gun
