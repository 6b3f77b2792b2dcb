# unread: 6
army: rc-french
battalias:
  - units:
      - swiss-pikemen + 6-stands
      - 2 x arquebusiers
  - units:
      - 2 x gendarmes + 3-stands
      - stradiots
