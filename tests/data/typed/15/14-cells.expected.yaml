army: tyw-swedish
battalias:
  - units: [veteran-pikemen, 2 x veteran-musketeers, 2 x light-gun]
    commander: {"name": "Johan Banér"}
  - units: [cuirassiers, 2 x harquebusiers]
    commander: {"name": "Åke Tott"}
