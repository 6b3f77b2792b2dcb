army: ecw-parliament
points: 600
general: {"persona": "earl-of-essex"}
battalias:
  - units: ["pikemen + large", "2 x musketeers", "pikemen", "2 x musketeers + small", "medium-gun"]
  - units: ["cuirassiers + lifeguard", "2 x cavalry", "dragoons"]
