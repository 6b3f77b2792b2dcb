name: An Army of the League
army: rc-league
points: 1000
battalias:
  - name: The Centre
    commander: {type: great-captain}
    units:
      - tercio + p4s4 + attached-shot
      - 3 x pike-and-shot
      - light-artillery
      - field-defences
  - name: The Right Wing
    units:
      - cuirassiers
      - reiters
      - dragoons
      - croats + 3-stands
  - name: The Battery
    commander: general
    units:
      - heavy-artillery
