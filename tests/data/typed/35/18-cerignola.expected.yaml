army: fast-spanish
general: {"name": "Gonzalo de Cordoba"}
battalias:
  - units: ["2 x pikemen", "2 x arquebusiers", "sword-and-buckler", "light-gun"]
  - units: ["4 x jinetes", "2 x lancers"]
