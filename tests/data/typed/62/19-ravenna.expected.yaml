army: fast-french
general: {name: Gaston de Foix}
battalias:
  - units: [3 x gendarmes, lancers, 2 x mounted-crossbowmen]
    commander: {name: La Palice}
  - units: [2 x landsknechts, 2 x crossbowmen, halberdiers, 2 x heavy-gun]
    commander: {name: Jacob Empser}
