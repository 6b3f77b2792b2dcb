army: fast-french
points: 350
general: {name: "Gaston de Foix"}
battalias:
  - commander: {name: "La Palice"}
    units:
      - 3 x gendarmes
      - 2 x stradiots
      - mounted-crossbowmen
  - commander: general
    units:
      - 2 x swiss-pikemen
      - landsknechts
      - halberdiers
      - 2 x skirmish-crossbowmen
      - heavy-gun
