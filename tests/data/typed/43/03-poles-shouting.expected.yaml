army: polish
points: 800
general: {"name": "Jan Sobieski"}
battalias:
  - units: ["2 x winged-hussars", "2 x pancerni + carbines"]
    commander: {"name": "Jablonowski"}
  - units: ["2 x polish-infantry", "german-pikemen", "2 x german-musketeers", "medium-gun"]
    commander: {"name": "Katski"}
  - units: ["cossacks", "2 x tatars"]
    commander: {"name": "Sieniawski"}
