army: tyw-imperial
general: {"persona": "wallenstein"}
battalias:
  - units:
      - 2 x imperial-pikemen
      - 3 x imperial-musketeers
  - units:
      - cuirassiers + lifeguard
      - 2 x croats
    commander: {"name": "Piccolomini"}
