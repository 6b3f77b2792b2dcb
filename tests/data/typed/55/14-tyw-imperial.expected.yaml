army: tyw-imperial
points: 700
general: {persona: tilly}
battalias:
- commander: {name: Gallas}
  units: [imperial-pikemen + large + elite, imperial-pikemen, 4 x imperial-musketeers, medium-gun]
- commander: {name: Pappenheim}
  units: [cuirassiers + lifeguard, cuirassiers, harquebusiers]
- commander: {name: Isolani}
  units: [2 x croats, dragoons]
