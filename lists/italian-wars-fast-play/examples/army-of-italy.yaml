# The article's example force, worth ten key points, with a battery added.
name: The Army of Italy
army: fast-french
points: 350
battalias:
  - name: The Vanguard
    units:
      - 3 x gendarmes
      - 2 x stradiots
      - 2 x skirmish crossbowmen
  - name: The Main Battle
    commander: general
    units:
      - 3 x swiss pikemen
      - 3 x pikemen
      - skirmish crossbowmen
      - 2 x heavy gun
