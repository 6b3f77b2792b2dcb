army: ecw-royalist
general: {"persona": "lord-hopton"}
battalias:
  - commander: {"name": "Grenvile"}
    units: [3 x pikemen, 2 x musketeers, storming-party + grenades]
  - units: [2 x cavalry, dragoons]
