army: tyw-imperial
points: 700
general: {"persona": "wallenstein"}
battalias:
  - units: ["imperial-pikemen + large + elite", "2 x imperial-musketeers", "swordsmen", "heavy-gun"]
    commander: {"name": "Colloredo"}
  - units: ["cuirassiers + lifeguard", "2 x harquebusiers", "2 x croats"]
    commander: {"name": "Holk"}
