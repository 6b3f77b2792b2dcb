army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers + guard, commanded-musket + large, 2 x light-gun]
    commander: {name: Maximilian Teuffel}
  - units: [finnish-cavalry, light-cavalry, 2 x harquebusiers]
    commander: {name: Johan Banér}
  - units: [2 x cuirassiers, dragoons]
    commander: general
