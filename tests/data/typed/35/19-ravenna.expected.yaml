army: fast-french
general: {"name": "Gaston de Foix"}
battalias:
  - units: ["3 x gendarmes", "2 x stradiots"]
  - units: ["2 x landsknechts", "2 x crossbowmen", "heavy-gun"]
