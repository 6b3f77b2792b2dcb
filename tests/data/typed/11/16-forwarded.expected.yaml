army: italian-wars-french
general: {"name": "Gaston de Foix"}
battalias:
  - commander: {"name": "La Palice"}
    units:
      - gendarmes-dordonnance
      - 2 x archers + crossbows
  - commander: {"name": "Jacob Empser"}
    units:
      - 2 x landsknecht-pikemen
      - halberdiers
      - medium-gun
