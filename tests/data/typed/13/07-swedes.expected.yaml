army: tyw-swedish
general: {"name": "Johan Baner"}
battalias:
  - units: ["veteran-pikemen", "2 x veteran-musketeers"]
  - units: ["2 x cuirassiers", "dragoons"]
  - units: ["commanded-musket + large", "2 x light-gun"]
