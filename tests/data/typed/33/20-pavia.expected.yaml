army: italian-wars-imperialist
points: 500
battalias:
  - units:
      - 4 x landsknecht-pikemen
      - landsknecht-arquebusiers
    commander: {"persona": "georg-von-frundsberg"}
  - units:
      - men-at-arms
      - 2 x reiter
