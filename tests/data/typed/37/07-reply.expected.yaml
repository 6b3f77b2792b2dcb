army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - {"units": ["2 x irish-brigade-pikemen", "3 x irish-brigade-musketeers"]}
  - {"units": ["3 x highlanders", "gordon-horse"]}
