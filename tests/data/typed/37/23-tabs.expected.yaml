army: rc-spanish
battalias:
  - {"units": ["3 x colunela", "arquebusiers"]}
  - {"units": ["gendarmes", "2 x jinetes"]}
