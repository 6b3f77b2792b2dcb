# unread: 8
army: italian-wars-imperialist
points: 550
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: [2 x landsknecht-pikemen, 2 x landsknecht-arquebusiers]
  - units: [men-at-arms, 2 x reiter]
