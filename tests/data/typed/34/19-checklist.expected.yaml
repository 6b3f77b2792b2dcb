army: rc-spanish
battalias:
  - units:
      - 2 x colunela
      - landsknechts + attached-shot
  - units:
      - lancers
      - 2 x jinetes
