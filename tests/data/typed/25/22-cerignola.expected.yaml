# unread: 7
army: fast-spanish
general: {"name": "Gonzalo de Cordoba"}
battalias:
  - units: [2 x landsknechts, 2 x arquebusiers, 2 x jinetes]
