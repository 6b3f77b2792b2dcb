# unread: 10
army: italian-wars-imperialist
general: {"name": "Charles de Lannoy"}
battalias:
  - commander: {"persona": "georg-von-frundsberg"}
    units: [3 x landsknecht-pikemen, landsknecht-arquebusiers]
  - units: [gendarmes, 2 x reiter]
