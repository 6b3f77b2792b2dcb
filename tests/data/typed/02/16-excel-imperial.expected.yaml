army: tyw-imperial
points: 600
general: {persona: wallenstein}
battalias:
  - commander: {name: "Colloredo"}
    units:
      - imperial-pikemen + elite
      - 2 x imperial-musketeers
      - commanded-musket + large
  - commander: {name: "Holk"}
    units:
      - 2 x harquebusiers
      - hussars
      - dragoons
