army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units: ["pikemen", "2 x musketeers", "cavalry + carbines", "cuirassiers", "light-gun"]
    commander: "general"
