army: ecw-royalist
points: 600
general: {"name": "Lord Forth"}
battalias:
  - commander: {"name": "Sir Jacob Astley"}
    units: ["2 x pikemen", "4 x musketeers", "medium-gun"]
  - commander: {"persona": "prince-rupert"}
    units: ["3 x cavalry", "dragoons"]
