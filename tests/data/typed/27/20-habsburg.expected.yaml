army: rc-spanish
points: 800
battalias:
  - units: [3 x colunela, landsknechts + 6-stands]
  - units: [gendarmes, 2 x jinetes]
