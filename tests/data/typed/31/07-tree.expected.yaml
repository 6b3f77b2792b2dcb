army: tyw-imperial
general: {persona: wallenstein}
battalias:
  - units: [2 x imperial-pikemen, 4 x imperial-musketeers]
    commander: {name: "Aldringen"}
  - units: [2 x harquebusiers, hussars]
    commander: {name: "Holk"}
