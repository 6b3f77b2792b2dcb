army: polish
points: 600
battalias:
  - commander: {"name": "Stefan Czarniecki"}
    units: ["winged-hussars", "2 x pancerni", "cossacks"]
  - units: ["german-pikemen", "2 x german-musketeers"]
