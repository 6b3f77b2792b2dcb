# unread: 8
army: rc-spanish
battalias:
  - units: ["2 x colunela", "landsknechts + 8-stands"]
  - units: ["lancers", "2 x jinetes"]
