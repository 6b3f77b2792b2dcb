army: ecw-royalist
general: {"persona": "lord-hopton"}
battalias:
  - commander: {"name": "Sir Bevil Grenville"}
    options: [cornish]
    units: ["2 x pikemen", "2 x musketeers"]
  - units: ["2 x cavalry + galloper", "dragoons"]
