army: tyw-imperial
battalias:
  - units:
      - imperial-pikemen
      - 2 x imperial-musketeers
  - units:
      - 2 x harquebusiers
      - hussars
