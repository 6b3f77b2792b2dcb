army: rc-spanish
battalias:
  - units: ["2 x colunela", "landsknechts + 6-stands"]
  - units: ["2 x jinetes", "gendarmes"]
