name: The Oxford Army
army: ecw-royalist
points: 500
general: {name: Lord Forth}
battalias:
  - name: Astley's Foot
    commander: {name: Sir Jacob Astley}
    units:
      - {unit: pikemen, options: [large], name: King's Lifeguard, colours: kings-lifeguard}
      - {unit: musketeers, count: 2}
      - light gun
  - name: Rupert's Horse
    commander: {persona: prince-rupert}
    units:
      - 3 x cavalry
      - dragoons
