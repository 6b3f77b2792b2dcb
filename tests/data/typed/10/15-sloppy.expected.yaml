army: italian-wars-imperialist
battalias:
  - commander: {"persona": "georg-von-frundsberg"}
    units:
      - 3 x landsknecht-pikemen
      - 2 x landsknecht-arquebusiers
  - units:
      - men-at-arms
      - 2 x reiter
