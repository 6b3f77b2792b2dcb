army: rc-french
battalias:
  - units: [2 x gendarmes + 3-stands, lancers, stradiots]
    commander: {name: Bayard}
  - units: [swiss-pikemen + 6-stands + attached-shot, 2 x pikemen, halberds-and-crossbows, 2 x crossbowmen]
    commander: {name: Lautrec}
  - units: [heavy-artillery, field-defences]
    commander: {name: Galiot de Genouillac}
