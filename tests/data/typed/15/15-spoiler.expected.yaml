army: italian-wars-french
general: {"name": "Gaston de Foix"}
battalias:
  - units: [gendarmes-dordonnance, 2 x archers]
    commander: {"name": "Bayard"}
  - units: [2 x pikemen + mercenary, halberdiers]
