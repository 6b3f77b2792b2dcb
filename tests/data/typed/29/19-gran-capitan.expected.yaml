army: rc-spanish
points: 1000
general: {"name": "Antonio de Leyva"}
battalias:
  - units: [2 x colunela + p2s2, arquebusiers]
  - units: [gendarmes + 3-stands, 2 x jinetes]
