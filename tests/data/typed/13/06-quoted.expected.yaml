army: tyw-imperial
points: 600
general: {"persona": "wallenstein"}
battalias:
  - units: ["imperial-pikemen + elite", "2 x imperial-musketeers", "swordsmen"]
  - commander: {"name": "Piccolomini"}
    units: ["2 x cuirassiers", "2 x harquebusiers"]
