army: rc-ottoman
battalias:
  - units:
      - 2 x janissaries + assault-troops
      - 2 x azabs + 4-stands
  - units:
      - guard-sipahis
      - 2 x sipahis
      - tatars + 3-stands
  - units:
      - 2 x heavy-artillery
