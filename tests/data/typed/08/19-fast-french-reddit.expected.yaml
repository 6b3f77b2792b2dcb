army: fast-french
points: 300
general: {name: "Gaston de Foix"}
battalias:
  - commander: {name: "Bayard"}
    units:
      - 3 x gendarmes
      - 2 x stradiots
      - mounted-crossbowmen
  - commander: {name: "Jacob Empser"}
    units:
      - 2 x landsknechts
      - swiss-pikemen
      - 2 x skirmish-crossbowmen
      - 2 x heavy-gun
