army: rc-spanish
battalias:
  - units: [2 x colunela, landsknechts + 6-stands, skirmishing-shot]
  - units: [gendarmes, 2 x jinetes]
