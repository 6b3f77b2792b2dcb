# unread: 12
army: fast-french
general: {name: "Gaston de Foix"}
battalias:
  - commander: {name: "Jacques de La Palice"}
    units:
      - 2 x gendarmes
      - 2 x lancers
      - mounted-crossbowmen
      - stradiots
  - commander: general
    units:
      - 2 x landsknechts
      - swiss-pikemen
      - 2 x heavy-gun
      - halberdiers
