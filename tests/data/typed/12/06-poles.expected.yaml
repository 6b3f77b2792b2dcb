army: polish
points: 800
general: {"name": "Jan Sobieski"}
battalias:
  - commander: "general"
    units: ["2 x winged-hussars", "2 x pancerni + carbines"]
  - units: ["2 x polish-infantry", "light-gun"]
