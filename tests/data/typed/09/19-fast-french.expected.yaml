army: fast-french
general: {name: "Charles de Bourbon"}
battalias:
  - commander: {name: "Bayard"}
    units:
      - 3 x gendarmes
      - lancers
      - 2 x stradiots
  - commander: {name: "La Palice"}
    units:
      - 2 x landsknechts
      - 2 x crossbowmen
      - skirmish-crossbowmen
      - heavy-gun
