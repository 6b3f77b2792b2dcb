army: ecw-royalist
points: 550
general: {"name": "Marquis of Newcastle"}
battalias:
  - commander: {"name": "Lord Eythin"}
    units: ["pikemen + large + elite", "2 x musketeers"]
  - commander: {"name": "Lord Goring"}
    units: ["3 x cavalry + galloper"]
  - units: ["storming-party + grenades", "2 x clubmen"]
