# unread: 8
army: ecw-new-model
battalias:
  - units: ["2 x pikemen", "2 x commanded-shotte", "heavy-gun", "mortar"]
