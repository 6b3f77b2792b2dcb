army: rc-spanish
points: 1000
battalias:
  - units: [2 x colunela, landsknechts + 6-stands, arquebusiers]
  - units: [gendarmes, 2 x jinetes]
