army: ottoman
general: {name: "Kara Mustafa"}
battalias:
  - commander: {name: "Ibrahim Pasha"}
    units:
      - janissaries + guard
      - 3 x janissaries
      - 2 x heavy-gun
  - commander: {name: "Abaza Sari Huseyin"}
    units:
      - 3 x sipahis-of-the-porte
  - commander: {name: "Murad Giray"}
    units:
      - 4 x tartars
