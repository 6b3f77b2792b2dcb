# unread: 6
army: italian-wars-imperialist
general: {"name": "Charles de Lannoy"}
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-arquebusiers]
    commander: {"persona": "georg-von-frundsberg"}
  - units: [men-at-arms, 2 x reiter]
