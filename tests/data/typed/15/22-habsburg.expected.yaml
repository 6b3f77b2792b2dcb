army: rc-spanish
battalias:
  - units: [2 x colunela + p2s2, landsknechts + 6-stands, skirmishing-shot]
  - units: [2 x jinetes, gendarmes]
