army: fast-french
points: 300
general: {name: "Gaston de Foix"}
battalias:
  - commander: general
    units:
      - 3 x gendarmes
      - 2 x stradiots
      - mounted-crossbowmen
  - commander: {name: "La Palice"}
    units:
      - 2 x swiss-pikemen
      - halberdiers
      - 2 x skirmish-crossbowmen
      - heavy-gun
