# unread: 10
army: rc-spanish
general: {name: Marquis of Pescara}
battalias:
  - units: [3 x colunela, landsknechts + 6-stands + attached-shot, 2 x arquebusiers]
  - units: [gendarmes + 3-stands, 2 x lancers, 2 x jinetes]
