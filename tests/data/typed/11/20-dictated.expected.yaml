army: rc-spanish
battalias:
  - units:
      - 3 x colunela
      - landsknechts + 8-stands
  - units:
      - lancers
      - 2 x jinetes
