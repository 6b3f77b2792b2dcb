army: italian-wars-french
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots + lances, mounted-arquebusiers]
    commander: general
  - units: [4 x swiss-pikemen, swiss-arquebusiers]
    commander: {name: Fleuranges}
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, heavy-gun]
    commander: {name: Richard de la Pole}
