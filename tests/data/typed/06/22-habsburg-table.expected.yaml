# unread: 16
army: rc-spanish
points: 1000
general: {name: "Duke of Alba"}
battalias:
  - commander: {name: "Alvaro de Sande"}
    units:
      - 2 x colunela + p2s2
      - landsknechts + 6-stands
      - skirmishing-shot
  - commander: {name: "Count Egmont"}
    units:
      - gendarmes + 3-stands
      - 2 x jinetes
