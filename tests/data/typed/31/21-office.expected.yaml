army: rc-spanish
points: 1000
battalias:
  - units: [3 x colunela + p2s2, landsknechts + 6-stands]
  - units: [gendarmes, 2 x jinetes]
