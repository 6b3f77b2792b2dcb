army: ecw-royalist
general: {"persona": "prince-rupert"}
battalias:
  - commander: {"name": "Henry Washington"}
    units: [storming-party + petard + grenades, commanded-shotte + firelocks, mortar]
  - commander: {"name": "Lord Grandison"}
    units: [pikemen + elite, 2 x musketeers]
  - commander: {"name": "Lord Byron"}
    units: [2 x cavalry + galloper]
