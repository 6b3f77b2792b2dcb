army: ottoman
points: 700
general: {name: "Kara Mustafa"}
battalias:
  - units:
      - 2 x janissaries
      - janissaries + guard
      - 2 x heavy-gun
  - units:
      - 3 x feudal-sipahis
  - units:
      - 3 x tartars
  - units:
      - 3 x azabs
      - mortar
