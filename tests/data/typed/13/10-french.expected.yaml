army: italian-wars-french
points: 600
general: {"name": "Gaston de Foix"}
battalias:
  - units: ["gendarmes-dordonnance", "2 x archers"]
  - units: ["2 x landsknecht-pikemen", "landsknecht-arquebusiers", "medium-gun"]
