army: fast-spanish
general: {"name": "Gonzalo de Cordoba"}
battalias:
  - units: ["2 x tercio", "2 x sword-and-buckler", "2 x arquebusiers"]
  - units: ["2 x gendarmes", "4 x jinetes"]
