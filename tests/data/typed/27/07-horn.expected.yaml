army: tyw-swedish
general: {"name": "Gustav Horn", "rating": 8}
battalias:
  - commander: {"name": "Teuffel"}
    units: [2 x veteran-pikemen, 2 x veteran-musketeers + elite]
  - commander: {"name": "Baner"}
    units: [cuirassiers, 2 x harquebusiers]
