army: rc-spanish
battalias:
  - units: [2 x colunela, landsknechts + 6-stands]
  - units: [gendarmes, 2 x jinetes + 3-stands]
