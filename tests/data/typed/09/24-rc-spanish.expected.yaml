army: rc-spanish
battalias:
  - units:
      - 2 x colunela + p3s1
      - colunela + assault-troops
      - landsknechts + 6-stands + attached-shot
      - 2 x arquebusiers
  - units:
      - gendarmes + 3-stands
      - 2 x lancers
      - 2 x jinetes
  - units:
      - heavy-artillery
      - light-artillery
