army: tyw-swedish
general: {"persona": "gustavus-adolphus"}
battalias:
  - units: [2 x veteran-pikemen, 4 x veteran-musketeers]
    commander: {"name": "Teuffel"}
  - units: [2 x harquebusiers, cuirassiers]
    commander: {"name": "Gustav Horn"}
