army: fast-french
points: 300
general: {name: "Gaston de Foix"}
battalias:
  - commander: {name: "La Palice"}
    units:
      - 3 x gendarmes
      - 2 x stradiots
      - mounted-crossbowmen
  - commander: {name: "Lautrec"}
    units:
      - 2 x swiss-pikemen
      - landsknechts
      - 2 x skirmish-crossbowmen
      - heavy-gun
