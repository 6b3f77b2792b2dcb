# The sample pack. The force is an example, not a historical order of battle.
name: The King's Army
army: ecw-royalist
points: 750
general: {persona: king-charles-i}
battalias:
  - name: Astley's Tertia
    commander: {name: Sir Jacob Astley}
    units:
      - {unit: musketeers, count: 2, colours: kings-lifeguard/captain-3}
      - {unit: pikemen, options: [kings-guard], colours: kings-lifeguard/major}
      - {unit: musketeers, count: 2, colours: talbots-foot/captain-2}
      - {unit: pikemen, options: [large], colours: talbots-foot/captain-1}
      - medium-gun
  - name: Rupert's Horse
    commander: {persona: prince-rupert}
    units:
      - {unit: cavalry, count: 3, colours: queens-lifeguard-horse}
      - lifeguard-cuirassiers
  - name: The Forlorn Hope
    units:
      - commanded-shotte + firelocks
      - storming-party + grenades
      - dragoons
