army: rc-spanish
battalias:
  - units: [2 x colunela, arquebusiers, light-artillery]
  - units: [2 x jinetes, lancers]
