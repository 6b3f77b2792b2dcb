# unread: 17
army: italian-wars-french
points: 700
general: {persona: francis-i}
battalias:
  - commander: general
    units: [2 x gendarmes-dordonnance, stradiots + lances]
  - commander: {name: Charles de Bourbon}
    units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, 2 x heavy-gun]
  - commander: {name: Pedro Navarro}
    units: [halberdiers]
