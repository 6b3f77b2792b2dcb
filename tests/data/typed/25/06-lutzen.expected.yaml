army: tyw-imperial
general: {"persona": "wallenstein"}
battalias:
  - commander: {"name": "Holk"}
    units: [2 x harquebusiers, cuirassiers + lifeguard]
  - commander: {"name": "Colloredo"}
    units: [imperial-pikemen + elite, 2 x imperial-musketeers, heavy-gun]
