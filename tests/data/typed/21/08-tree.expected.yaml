army: grand-alliance
general: {name: "Waldeck"}
battalias:
  - units: [grenadiers, 3 x line-infantry, light-gun]
  - units: [2 x dragoons + guard]
