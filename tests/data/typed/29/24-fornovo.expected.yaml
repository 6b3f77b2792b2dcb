# unread: 13
army: fast-french
general: {"name": "Charles VIII"}
battalias:
  - commander: {"name": "Marshal de Gié"}
    units: [2 x swiss-pikemen, halberdiers, 2 x archers, light-gun]
  - commander: "general"
    units: [4 x gendarmes, 2 x mounted-crossbowmen]
