# unread: 15
army: rc-spanish
points: 1000
general: {name: "Duke of Alba"}
battalias:
  - commander: {name: "Julian Romero"}
    units:
      - 3 x colunela
      - landsknechts + 6-stands + assault-troops
      - skirmishing-shot
  - commander: {name: "Count Egmont"}
    units:
      - gendarmes + 3-stands
      - 2 x jinetes
