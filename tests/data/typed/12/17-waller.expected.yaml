army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units: ["pikemen", "2 x musketeers", "commanded-shotte + firelocks", "storming-party + petard"]
