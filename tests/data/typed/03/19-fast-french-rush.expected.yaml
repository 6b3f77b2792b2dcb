army: fast-french
general: {name: "gaston de foix"}
battalias:
  - units:
      - 3 x gendarmes
      - lancers
      - 2 x stradiots
  - units:
      - 2 x swiss-pikemen
      - landsknechts
      - 2 x skirmish-crossbowmen
      - heavy-gun
