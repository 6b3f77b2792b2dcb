army: tyw-imperial
points: 700
general: {persona: wallenstein}
battalias:
  - units: [imperial-pikemen + large + elite, 2 x imperial-musketeers, swordsmen, medium-gun]
    commander: {name: Heinrich Holk}
  - units: [2 x cuirassiers, harquebusiers]
    commander: {name: Pappenheim}
  - units: [3 x croats]
    commander: {name: Isolani}
