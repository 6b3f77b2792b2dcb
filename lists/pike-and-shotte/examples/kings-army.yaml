# The sample pack. The force is an example, not a historical order of battle.
name: The King's Army
army: ecw-royalist
points: 750
general: {persona: king-charles-i}
battalias:
  - name: Astley's Tertia
    commander: {name: Sir Jacob Astley}
    units:
      - {unit: musketeers, count: 2, name: King's Lifeguard}
      - {unit: pikemen, options: [kings-guard], colours: kings-lifeguard/major}
      - {unit: musketeers, count: 2, name: John Talbot's Foot}
      - {unit: pikemen, options: [large], colours: talbots-foot/captain-1}
      - medium-gun
  - name: Rupert's Horse
    commander: {persona: prince-rupert}
    units:
      - {unit: cavalry, count: 2, colours: ruperts-horse}
      - {unit: cavalry, colours: wilmots-horse}
      - {unit: lifeguard-cuirassiers, colours: kings-lifeguard-horse}
  - name: The Forlorn Hope
    units:
      - commanded-shotte + firelocks
      - storming-party + grenades
      - dragoons
