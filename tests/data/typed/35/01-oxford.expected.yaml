army: ecw-royalist
points: 500
general: {"persona": "king-charles-i"}
battalias:
  - commander: {"name": "Sir Jacob Astley"}
    units: ["2 x pikemen", "4 x musketeers", "medium-gun"]
  - commander: {"persona": "prince-rupert"}
    units: ["3 x cavalry", "dragoons"]
