# yaml-language-server: $schema=../../../../schemas/event.schema.json
name: "Example: Winter Campaign"
points: 750
armies: [ecw-royalist, ecw-parliament]
battalias: {min: 2, max: 5}
units_per_battalia: {min: 3}
share: {horse: {max: 50}, ordnance: {max: 15}}
personae: {max: 1}
banned: [petard, clubmen]
