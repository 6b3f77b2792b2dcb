army: italian-wars-french
general: {"name": "Gaston de Foix"}
battalias:
  - units:
      - 2 x gendarmes-dordonnance
      - archers
    commander: {"name": "Bayard"}
  - units:
      - 2 x landsknecht-pikemen
      - 2 x medium-gun
