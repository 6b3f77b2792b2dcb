# unread: 6
army: rc-ottoman
battalias:
  - units:
      - 2 x janissaries
      - heavy-artillery
  - units:
      - 2 x sipahis
      - tatars + 3-stands
