format: 1
name: The Oxford Army
player: Ann
army: ecw-royalist
points: 600
break_at: 50
general: {name: Lord Forth}
battalias:
  - name: Astley's Foot
    commander: {name: Sir Jacob Astley}
    units:
      - {unit: pikemen, options: [large], name: King's Lifeguard, colours: kings-lifeguard/major}
      - {unit: musketeers, count: 2}
      - light gun
  - name: Rupert's Horse
    commander: {persona: prince-rupert}
    units:
      - 3 x cavalry
      - dragoons
  - commander: general
    units: [pikemen + small, 2 x musketeers + small]
