army: ecw-royalist
points: 700
general: {"persona": "lord-hopton"}
battalias:
  - units: ["2 x pikemen", "2 x musketeers", "medium-gun"]
    commander: {"name": "Sir Bevil Grenville"}
    options: ["cornish"]
  - units: ["3 x cavalry + galloper", "dragoons"]
    commander: {"name": "Prince Maurice"}
  - units: ["storming-party + grenades + petard", "2 x clubmen"]
    commander: {"name": "Sir John Berkeley"}
