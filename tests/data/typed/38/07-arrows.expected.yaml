army: grand-alliance
general: {"name": "Waldeck", "rating": 8}
battalias:
  - {"units": ["2 x line-infantry + pike-company", "grenadiers", "light-gun"]}
  - {"units": ["2 x heavy-cavalry"]}
