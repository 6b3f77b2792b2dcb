army: rc-spanish
points: 1000
battalias:
  - units: [2 x colunela + p2s2, landsknechts + 6-stands + attached-shot, skirmishing-shot]
  - units: [gendarmes + 3-stands, 2 x jinetes]
  - units: [heavy-artillery, field-defences]
