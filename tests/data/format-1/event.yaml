format: 1
name: Winter Campaign
points: 600
armies: [ecw-royalist, ecw-parliament, list.yaml]
variants: [ecw-cavalry]
battalias: {min: 2, max: 5}
units_per_battalia: {min: 3}
share: {horse: {max: 25}, ordnance: {max: 15}}
personae: {max: 1}
banned: [petard, clubmen]
lift: [guns-per-battalia]
limits:
  - {count: ordnance, scope: battalia, max: 2}
